import { NEVER } from '../../shared/match/time.ts';
import type { Member } from './roster.ts';

const SLOW_MS = 400;
/** The bundled client pings every 5 s, so a longer silence than this is a stall. */
const SHOWN_FOR_MS = 7000;

export function noteLateInput(member: Member, lateMs: number, nowMs: number): void {
  if (lateMs > SLOW_MS) member.slowUntilMs = nowMs + SHOWN_FOR_MS;
}

/** A ping that reports a round trip promises another soon. A script or a resting page may stay silent. */
function silentFromMs({ roundTripMs, heardAtMs }: Member): number {
  return roundTripMs === undefined ? NEVER : heardAtMs + SHOWN_FOR_MS;
}

export function isLagging(member: Member, nowMs: number): boolean {
  const isSlow = (member.roundTripMs ?? 0) > SLOW_MS || nowMs < member.slowUntilMs;
  return member.peer !== undefined && (isSlow || nowMs >= silentFromMs(member));
}

/** When `isLagging` can change without a message. */
export function lagChangesAtMs(member: Member): number[] {
  return member.peer ? [member.slowUntilMs, silentFromMs(member)] : [];
}
