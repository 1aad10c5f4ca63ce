import { DIRECTIONS } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { ahead, type Field } from './field.ts';
import { slither, type Snake } from './snake.ts';

// A move shifts every cell of a body, so a plain difference would be as long as the snake. Here
// each snake's move is one small number, and a plain difference covers whatever that leaves.

export type SnakeDelta = [moves: number[], rest?: ValueDelta];

/** A move is the index of its direction, plus `GREW` if the tail stayed. */
const GREW = 4;
const STILL = 8;

export function diffFields(before: Field, after: Field): SnakeDelta | undefined {
  const moves = before.snakes.map((snake, seat) => moveBetween(snake, after.snakes[seat]));
  const rest = diffValues(applyMoves(before, moves), after);
  if (rest !== undefined) return [moves, rest];
  return moves.every((move) => move === STILL) ? undefined : [moves];
}

export function patchField(field: Field, [moves, rest]: SnakeDelta): Field {
  const moved = applyMoves(field, moves);
  return rest === undefined ? moved : patchValue(moved, rest);
}

function moveBetween(before: Snake, after: Snake): number {
  if (!before.alive || diffValues(before.body[0], after.body.at(1) ?? null) !== undefined)
    return STILL;
  return DIRECTIONS.indexOf(after.heading) + (after.body.length > before.body.length ? GREW : 0);
}

function applyMoves(field: Field, moves: number[]): Field {
  const snakes = field.snakes.map((snake, seat) => {
    if (moves[seat] === STILL) return snake;
    const heading = DIRECTIONS[moves[seat] % GREW];
    return slither(snake, heading, ahead(field, snake.body[0], heading), moves[seat] >= GREW);
  });
  return { ...field, snakes };
}
