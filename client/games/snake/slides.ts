import type { Field } from '../../../shared/games/snake/field.ts';
import type { Snake } from '../../../shared/games/snake/snake.ts';
import { TICK_MS } from '../../../shared/match/time.ts';

/**
 * How far each snake has slid into its newest cell. One that is known as of the tick, like the
 * player's own or any in a replay, goes by that. The others go by when their move arrived.
 */
export class Slides {
  private readonly seen: { body: Snake['body']; sinceMs: number }[] = [];

  progress(
    field: Field,
    isUpToDate: (seat: number) => boolean,
    tick: number,
    nowMs: number,
  ): number[] {
    return field.snakes.map(({ body, alive, crash, hasMoved }, seat) => {
      if (this.seen.at(seat)?.body !== body) this.seen[seat] = { body, sinceMs: nowMs };
      if (!alive || crash || !hasMoved || field.roundEnd) return 1;
      if (isUpToDate(seat)) return (tick % field.moveTicks) / field.moveTicks;
      return Math.min(1, (nowMs - this.seen[seat].sinceMs) / (field.moveTicks * TICK_MS));
    });
  }
}
