/**
 * How long garbage waits before it can rise. No client plays further ahead of the server than
 * this, so every player has seen an attack before it can move their stack.
 */
export const GARBAGE_WAIT_TICKS = 66;
const MAX_RISING_LINES = 8;

/** One attack, in the queue of its target. */
export interface Garbage {
  readonly lines: number;
  readonly hole: number;
  readonly readyTick: number;
}

export function linesIn(queue: readonly Garbage[]): number {
  return queue.reduce((sum, { lines }) => sum + lines, 0);
}

/** The queue without its oldest `count` lines. */
export function withoutLines(queue: readonly Garbage[], count: number): Garbage[] {
  let left = count;
  return queue.flatMap((garbage) => {
    const taken = Math.min(left, garbage.lines);
    left -= taken;
    return taken < garbage.lines ? [{ ...garbage, lines: garbage.lines - taken }] : [];
  });
}

/** The hole of each line that would rise at this tick, oldest first. */
export function risingHoles(queue: readonly Garbage[], tick: number): number[] {
  return queue
    .filter(({ readyTick }) => readyTick <= tick)
    .flatMap(({ lines, hole }) => Array<number>(lines).fill(hole))
    .slice(0, MAX_RISING_LINES);
}
