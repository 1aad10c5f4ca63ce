import { NEVER, TICK_MS } from '../../shared/match/time.ts';
import { LEAD_MARGIN_MS } from '../../shared/protocol/limits.ts';
import type { Timeline } from '../../shared/protocol/timeline-schema.ts';
import { tickAt, timeOf } from '../../shared/protocol/timeline.ts';
import type { Replica } from './replica.ts';
import type { ServerClock } from './server-clock.ts';

/** The part of a game's limit on running ahead that its extra lead leaves unused. */
const HEADROOM_MS = 300;

export interface Playhead {
  /** The tick to show, with the fraction of it that has passed. */
  tick: number;
  /** Until play sets off. */
  remainingMs: number;
  /** The server has been silent for so long that play has to wait for it. */
  isWaiting: boolean;
}

/**
 * Where a running match is for this client. A player runs ahead of the server by the time that an
 * input takes to get there, plus a margin; a spectator sees what has arrived.
 */
export function playheadOf(
  replica: Replica,
  timeline: Timeline,
  { arrivalOffsetMs, roundTripMs }: ServerClock,
  nowMs: number,
): Playhead {
  const { extraLeadMs = 0, maxAheadTicks = NEVER } = replica.rules.pace;
  // On a slow link the round trip alone uses up much of how far a client may be ahead.
  const roomMs = Math.max(0, maxAheadTicks * TICK_MS - HEADROOM_MS - roundTripMs);
  const leadMs =
    replica.match.seat === null ? -roundTripMs : LEAD_MARGIN_MS + Math.min(extraLeadMs, roomMs);
  const serverMs = nowMs + arrivalOffsetMs + leadMs;
  const wanted = Math.max(replica.tick, tickAt(timeline, serverMs));
  const furthest = Math.max(replica.tick, timeline.fromTick) + maxAheadTicks;
  return {
    tick: Math.min(wanted, furthest),
    remainingMs: Math.max(0, timeOf(timeline, timeline.fromTick) - serverMs),
    isWaiting: wanted > furthest || replica.isBackedUp,
  };
}
