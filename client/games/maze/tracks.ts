import { cellsBeside, type Maze } from '../../../shared/games/maze/maze.ts';
import type { MazeView } from '../../../shared/games/maze/race.ts';
import { NOWHERE, STEP_TICKS } from '../../../shared/games/maze/racer.ts';
import { TICK_MS } from '../../../shared/match/time.ts';

const STEP_MS = STEP_TICKS * TICK_MS;
/** Longer than any frame, even of a fast replay. */
const JUMP_MS = 1000;
/** How many cells of a rival's way stay on the board. */
export const TRAIL_CELLS = 12;

export interface Track {
  /** The cells that the racer has been seen in, oldest first; none while it is out of sight. */
  cells: number[];
  /** How far it has slid into the last of them, 0 to 1. */
  progress: number;
}

/** Remembers where racers have been, which a view does not say. */
export class Tracks {
  /** When the followed racer was first seen in each cell of its track. */
  ownTimesMs: number[] = [];
  private seen: { cells: number[]; movedAtMs: number }[] = [];
  private last: { ownSeat: number | null; nowMs: number } | undefined;

  follow(maze: Maze, { racers, starts }: MazeView, ownSeat: number | null, nowMs: number): Track[] {
    const { last } = this;
    // A replay can go back, or turn to another racer.
    if (last?.ownSeat !== ownSeat || nowMs < last.nowMs) [this.seen, this.ownTimesMs] = [[], []];
    const hasJumped = !last || this.seen.length === 0 || nowMs - last.nowMs > JUMP_MS;
    this.last = { ownSeat, nowMs };

    return racers.map(({ at }, seat) => {
      const cells = seat === ownSeat ? [starts[seat]] : [];
      const track = (this.seen[seat] ??= { cells, movedAtMs: -Infinity });
      const wasAt = track.cells.at(-1);
      if (at === NOWHERE) track.cells = [];
      else if (wasAt !== at) {
        if (seat === ownSeat) track.cells.push(...shortestWay(maze, wasAt ?? starts[seat], at));
        else track.cells = hasJumped ? [at] : [...track.cells.slice(-TRAIL_CELLS), at];
        // Dated a tick back, so that the very first frame shows movement.
        track.movedAtMs = nowMs - (hasJumped ? STEP_MS : TICK_MS);
      }
      while (seat === ownSeat && this.ownTimesMs.length < track.cells.length)
        this.ownTimesMs.push(nowMs);
      return { cells: track.cells, progress: Math.min(1, (nowMs - track.movedAtMs) / STEP_MS) };
    });
  }
}

/** Stands in for steps that were not seen. It ends with `to`, and leaves `from` out. */
function shortestWay(maze: Maze, from: number, to: number): number[] {
  const cameFrom = new Map([[from, from]]);
  for (const cell of cameFrom.keys()) {
    if (cameFrom.has(to)) break;
    for (const next of cellsBeside(maze, cell)) if (!cameFrom.has(next)) cameFrom.set(next, cell);
  }
  const way = [to];
  for (let cell = cameFrom.get(to); cell !== undefined && cell !== from; cell = cameFrom.get(cell))
    way.push(cell);
  return way.reverse();
}
