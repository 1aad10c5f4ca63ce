import { NEVER } from '../../shared/match/time.ts';
import type { Member } from './roster.ts';

const SLOW_MS = 400;
/** The bundled client pings every 5 s, so this covers the time to its next report. */
const SHOWN_FOR_MS = 7000;

/** For a round trip that a client reports, or for the lateness of one of its inputs. */
export function noteDelay(member: Member, delayMs: number, nowMs: number): void {
  if (delayMs > SLOW_MS) member.slowUntilMs = nowMs + SHOWN_FOR_MS;
}

/** Only the bundled client is expected to be heard from; a script may be silent for as long as it likes. */
function silentFromMs({ roundTripMs, heardAtMs }: Member): number {
  return roundTripMs === undefined ? NEVER : heardAtMs + SHOWN_FOR_MS;
}

export function isLagging(member: Member, nowMs: number): boolean {
  return member.peer !== undefined && (nowMs < member.slowUntilMs || nowMs >= silentFromMs(member));
}

/** When `isLagging` can change without a message. */
export function lagChangesAtMs(member: Member): number[] {
  return member.peer ? [member.slowUntilMs, silentFromMs(member)] : [];
}
