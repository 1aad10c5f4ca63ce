import { readPreference, writePreference } from '../../preferences.ts';

export const HANDLING_LIMITS = {
  dasMs: { min: 17, max: 333, usual: 167 },
  arrMs: { min: 0, max: 83, usual: 33 },
  /** Times the speed of gravity. The top of the range stands for instant. */
  softDropFactor: { min: 5, max: 41, usual: 20 },
};

export type HandlingName = keyof typeof HANDLING_LIMITS;

function stored(name: HandlingName): number {
  const { min, max, usual } = HANDLING_LIMITS[name];
  const value = Number.parseInt(readPreference(`tetris.${name}`) ?? '', 10);
  return value >= min && value <= max ? value : usual;
}

/** How this player likes held keys to repeat. The server only ever sees the moves. */
export const handling: Record<HandlingName, number> = {
  dasMs: stored('dasMs'),
  arrMs: stored('arrMs'),
  softDropFactor: stored('softDropFactor'),
};

export function setHandling(name: HandlingName, value: number): void {
  handling[name] = value;
  writePreference(`tetris.${name}`, String(value));
}

export function isSoftDropInstant(): boolean {
  return handling.softDropFactor === HANDLING_LIMITS.softDropFactor.max;
}
