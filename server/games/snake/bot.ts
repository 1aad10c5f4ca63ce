import { cellOf, nextBeat, type Field } from '../../../shared/games/snake/field.ts';
import type { SnakeInput } from '../../../shared/games/snake/schemas.ts';
import type { Snake } from '../../../shared/games/snake/snake.ts';
import { DIRECTIONS, opposite, type Direction } from '../../../shared/grid.ts';
import type { Random } from '../../../shared/match/random.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import type { Bot } from '../bot.ts';
import { Terrain, UNREACHED } from './terrain.ts';

/** How much a bot minds each thing, against one cell of distance to food. */
interface Manner {
  /** It fails to look on one move in this many. */
  movesPerLapse: number;
  /** For a pocket too small for its body. */
  trap: number;
  /** For a cell that a rival of its own length or more could enter too. */
  headOn: number;
  /** For each cell that it would reach before any rival. */
  ground: number;
}

const HARD: Manner = { movesPerLapse: Infinity, trap: 1000, headOn: 500, ground: 0.03 };

const MANNERS: Record<Strength, Manner> = {
  easy: { movesPerLapse: 8, trap: 0, headOn: 0, ground: 0 },
  medium: { movesPerLapse: 60, trap: 1000, headOn: 3, ground: 0 },
  hard: HARD,
  expert: HARD,
};

/** It keeps out of a ring from this long before it turns to wall. */
const WALL_WARNING_TICKS = msToTicks(2000);
const NO_FOOD_DISTANCE = 100;

export const snakeBot: Bot<Field, SnakeInput> = {
  think({ view, seat, tick, strength, random }) {
    const [snake, manner, nextTick] = [view.snakes[seat], MANNERS[strength], nextBeat(view, tick)];
    const lapses = manner.movesPerLapse !== Infinity && random.below(manner.movesPerLapse) === 0;
    const canTurn = snake.alive && snake.turns.length === 0 && nextTick > view.stillUntilTick;
    const turn = canTurn && !lapses ? bestTurn(view, snake, tick, manner, random) : snake.heading;
    return {
      inputs: turn === snake.heading ? [] : [{ tick: nextTick, input: { turn } }],
      nextTick,
    };
  },
};

function bestTurn(
  field: Field,
  snake: Snake,
  tick: number,
  manner: Manner,
  random: Random,
): Direction {
  const isClosing = field.nextWallTick !== null && field.nextWallTick - tick < WALL_WARNING_TICKS;
  const inside =
    isClosing && bestTurnOn({ ...field, walls: field.walls + 1 }, snake, manner, random);
  return (inside || bestTurnOn(field, snake, manner, random)) ?? snake.heading;
}

function bestTurnOn(
  field: Field,
  snake: Snake,
  manner: Manner,
  random: Random,
): Direction | undefined {
  const terrain = new Terrain(field);
  const headOf = ({ body }: Snake): number => cellOf(field, body[0]);
  const rivals = field.snakes.filter((other) => other.alive && other !== snake);
  const rivalMoves = terrain.spread(rivals.map(headOf), 0);
  const contested = rivals
    .filter((rival) => rival.body.length >= snake.body.length)
    .flatMap((rival) => DIRECTIONS.map((_, way) => terrain.entered(headOf(rival), way)));

  const worthOf = (cell: number): number => {
    const moves = terrain.spread([cell], 1);
    let [room, ground] = [0, 0];
    for (let at = 0; at < moves.length; at++) {
      if (moves[at] !== UNREACHED) room++;
      if (moves[at] < rivalMoves[at]) ground++;
    }
    const toFood = Math.min(
      NO_FOOD_DISTANCE,
      ...field.food.map((food) => moves[cellOf(field, food)]),
    );
    const tightness = Math.max(0, 1 - room / (2 * snake.body.length));
    const danger = contested.includes(cell) ? manner.headOn : 0;
    return ground * manner.ground - toFood - tightness * manner.trap - danger;
  };

  let best: { turn: Direction; worth: number } | undefined;
  for (const turn of random.shuffled(DIRECTIONS)) {
    const cell = terrain.entered(headOf(snake), DIRECTIONS.indexOf(turn));
    if (cell === undefined || turn === opposite(snake.heading)) continue;
    // Going straight on wins a tie, so that it moves as a person would and not in zigzags.
    const worth = worthOf(cell) + (turn === snake.heading ? 0.01 : 0);
    if (!best || worth > best.worth) best = { turn, worth };
  }
  return best?.turn;
}
