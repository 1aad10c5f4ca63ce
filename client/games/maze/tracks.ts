import { OUT_OF_SIGHT } from '../../../shared/games/maze/race.ts';
import { STEP_TICKS, type Racer } from '../../../shared/games/maze/racer.ts';
import { TICK_MS } from '../../../shared/match/time.ts';

const STEP_MS = STEP_TICKS * TICK_MS;
/** How many cells of a rival's way stay on the board. */
export const RIVAL_TRAIL_CELLS = 12;

export interface Track {
  /** The cells that the racer has been seen in, oldest first; none while it is out of sight. */
  cells: number[];
  /** How far it has slid into the last of them, 0 to 1. */
  progress: number;
}

/** Remembers where racers have been, which the server does not send. */
export class Tracks {
  private readonly seen: { cells: number[]; movedAtMs: number }[] = [];

  follow(racers: Racer[], ownSeat: number | null, nowMs: number): Track[] {
    return racers.map(({ at }, seat) => {
      const track = (this.seen[seat] ??= { cells: [], movedAtMs: 0 });
      if (at === OUT_OF_SIGHT) track.cells = [];
      else if (track.cells.at(-1) !== at) {
        track.cells.push(at);
        // Dated a tick back, so that the very first frame shows movement.
        track.movedAtMs = nowMs - TICK_MS;
        if (seat !== ownSeat && track.cells.length > RIVAL_TRAIL_CELLS + 1) track.cells.shift();
      }
      return { cells: track.cells, progress: Math.min(1, (nowMs - track.movedAtMs) / STEP_MS) };
    });
  }
}
