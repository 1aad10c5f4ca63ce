export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The due tick of a state that will not change by itself. */
export const NEVER = Infinity;

export function ticksToMs(ticks: number): number {
  return Math.round(ticks * TICK_MS);
}

export function msToTicks(ms: number): number {
  return Math.round(ms / TICK_MS);
}

export const MAX_MATCH_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;
