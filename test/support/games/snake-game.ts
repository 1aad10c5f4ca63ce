import { snakeClassic } from '../../../shared/games/snake/modes.ts';
import { hatch } from '../../../shared/games/snake/snake.ts';
import { DIRECTIONS, opposite, step } from '../../../shared/grid.ts';
import { picture, startMatch } from './matches.ts';

const ARROWS = { up: '^', right: '>', down: 'v', left: '<' };

/** Reads a board: A and B are heads, each arrow points towards its head, and * is food. */
export function snakeGame(text, game = snakeClassic, options = {}) {
  const rows = picture(text).map((row) => row.split(' '));
  const markAt = ([x, y]) => rows[y]?.[x];
  const find = (mark) =>
    rows.flatMap((row, y) => row.flatMap((at, x) => (at === mark ? [[x, y]] : [])));
  const wayInto = (cell) =>
    DIRECTIONS.find((way) => markAt(step(cell, opposite(way))) === ARROWS[way]);
  const bodyFrom = (cell) =>
    wayInto(cell) ? [cell, ...bodyFrom(step(cell, opposite(wayInto(cell))))] : [cell];
  const snakes = [...'ABC'].flatMap(find).map((head) => hatch(bodyFrom(head), wayInto(head)));

  const match = startMatch(game, { options, seats: snakes.length });
  const { state } = match;
  const food = find('*');
  Object.assign(state, {
    width: rows[0].length,
    height: rows.length,
    snakes,
    food,
  });
  return {
    match,
    state,
    get snake() {
      return state.snakes[0];
    },
    get head() {
      return state.snakes[0].body[0];
    },
    turn(turn, seat = 0) {
      match.append([match.tick + 1, seat, { turn }]);
      return this;
    },
    move() {
      match.runTo(state.nextMoveTick);
      return this;
    },
  };
}
