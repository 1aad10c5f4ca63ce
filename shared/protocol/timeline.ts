import * as z from 'zod/mini';
import { TICK_MS } from '../match/time.ts';

/** Where a match's ticks lie on the server's clock. */
export const timelineSchema = z.object({
  /** When tick 0 was, had the match never stood still. */
  originMs: z.number(),
  /** The tick at which it stands still, or from which it last set off. */
  fromTick: z.int(),
  /** The length of the countdown that leads up to `fromTick`. */
  countdownMs: z.number(),
  /** Why it stands still: a player's pause, the server's restart, or its end. */
  stop: z.nullable(z.enum(['pause', 'restart', 'over'])),
});
export type Timeline = z.infer<typeof timelineSchema>;

/** Keeps `tickAt(timeOf(tick))` from rounding to just under `tick`. */
const ROUNDING_MS = 0.001;

/** A timeline whose countdown begins at `atMs`. */
export function setOff(fromTick: number, atMs: number, countdownMs: number): Timeline {
  return { originMs: atMs + countdownMs - fromTick * TICK_MS, fromTick, countdownMs, stop: null };
}

export function timeOf(timeline: Timeline, tick: number): number {
  return timeline.originMs + tick * TICK_MS;
}

/** The last tick that has begun, with the fraction of it that has passed. */
export function tickAt({ originMs, fromTick, stop }: Timeline, serverMs: number): number {
  return stop ? fromTick : Math.max(fromTick, (serverMs + ROUNDING_MS - originMs) / TICK_MS);
}

/** For a match whose server went away at `serverMs`. */
export function standStill(timeline: Timeline, serverMs: number): Timeline {
  const fromTick = Math.floor(tickAt(timeline, serverMs));
  return { ...timeline, fromTick, stop: timeline.stop ?? 'restart' };
}
