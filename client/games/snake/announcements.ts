import { msg, str } from '@lit/localize';
import { fillsBoard } from '../../../shared/games/snake/classic.ts';
import type { Field } from '../../../shared/games/snake/field.ts';
import type { Player } from '../../../shared/match/log.ts';
import { msToTicks } from '../../../shared/match/time.ts';

const WALL_WARNING_TICKS = msToTicks(3000);

export function isWallNear({ nextWallTick }: Field, tick: number): boolean {
  return nextWallTick !== null && nextWallTick - tick < WALL_WARNING_TICKS;
}

/** What a seat's snake died of, or that it filled the board. */
export function fateOf(field: Field, seat: number, players: readonly Player[]): string | undefined {
  const snake = field.snakes[seat];
  if (fillsBoard(field, snake)) return msg('You filled the whole board. You win!');
  if (snake.alive || !snake.crash) return undefined;
  if (snake.killer === null) return msg('You hit the wall.');
  if (snake.killer === seat) return msg('You ran into yourself.');
  return msg(str`You ran into ${players[snake.killer].name}.`);
}

/** What everyone should know just now, in a mode with rounds. */
export function roundAnnouncement(
  field: Field,
  tick: number,
  players: readonly Player[],
): string | undefined {
  const { roundEnd, round, stillUntilTick } = field;
  if (roundEnd?.winner === null) return msg('Nobody takes the round.');
  if (roundEnd) return msg(str`${players[roundEnd.winner].name} takes the round.`);
  if (round > 1 && tick <= stillUntilTick) return msg(str`Round ${round}. Get ready!`);
  return isWallNear(field, tick) ? msg('The walls are closing in!') : undefined;
}
