import type { Field } from '../../../shared/games/snake/field.ts';
import type { Snake } from '../../../shared/games/snake/snake.ts';
import { TICK_MS } from '../../../shared/match/time.ts';

/**
 * How far each snake has slid into its newest cell. The player's own goes by the predicted tick.
 * The others go by when their move arrived, because they are not predicted.
 */
export class Slides {
  private readonly seen: { body: Snake['body']; sinceMs: number }[] = [];

  progress(field: Field, ownSeat: number | null, tick: number, nowMs: number): number[] {
    return field.snakes.map(({ body, alive, crash, hasMoved }, seat) => {
      if (this.seen.at(seat)?.body !== body) this.seen[seat] = { body, sinceMs: nowMs };
      if (!alive || crash || !hasMoved || field.roundEnd) return 1;
      if (seat === ownSeat) return (tick % field.moveTicks) / field.moveTicks;
      return Math.min(1, (nowMs - this.seen[seat].sinceMs) / (field.moveTicks * TICK_MS));
    });
  }
}
