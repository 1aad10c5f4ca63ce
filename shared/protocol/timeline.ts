import { TICK_MS } from '../match/time.ts';
import type { Timeline } from './timeline-schema.ts';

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
