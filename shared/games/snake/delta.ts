import { DIRECTIONS, positionOf, samePosition } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { cellOf, copyField, straightBody, type Field } from './field.ts';
import { moveSnakes } from './rules.ts';
import { copySnake, hatch, type Snake } from './snake.ts';

// A move shifts every cell of a body, so a plain difference would be as long as the snake. A delta
// says instead which way each snake steered, and the rules work out what it ate or hit. What they
// leave to chance is listed, and a plain difference covers anything that is still amiss.

/** One digit in base 3 for each seat, so that four snakes take one byte; null without a move. */
type Steers = number | null;
type Hatching = [seat: number, head: number, heading: number];

export type SnakeDelta =
  number | [steers: Steers, newFood: number[], hatchings: Hatching[], rest?: ValueDelta];

/** Quarter turns clockwise for each digit: straight on, right and left. */
const QUARTERS = [0, 1, 3];

export function diffFields(before: Field, after: Field): SnakeDelta | undefined {
  const steers = steersBetween(before.snakes, after.snakes);
  if (steers !== null && isUneventfulMove(before, after)) return steers;
  const moved = steer(before, steers);
  const newFood = after.food.slice(moved.food.length).map((at) => cellOf(after, at));
  const hatchings: Hatching[] = [];
  moved.snakes.forEach((snake, seat) => {
    const { alive, body, heading } = after.snakes[seat];
    if (alive && !snake.alive)
      hatchings.push([seat, cellOf(after, body[0]), DIRECTIONS.indexOf(heading)]);
  });
  const rest = diffValues(populate(moved, newFood, hatchings), after);
  if (rest !== undefined) return [steers, newFood, hatchings, rest];
  return newFood.length + hatchings.length > 0
    ? [steers, newFood, hatchings]
    : (steers ?? undefined);
}

export function patchField(field: Field, delta: SnakeDelta): Field {
  if (typeof delta === 'number') return steer(field, delta);
  const [steers, newFood, hatchings, rest] = delta;
  const guess = populate(steer(field, steers), newFood, hatchings);
  return rest === undefined ? guess : patchValue(guess, rest);
}

function steersBetween(before: Snake[], after: Snake[]): Steers {
  let [steers, hasMoved] = [0, false];
  for (let seat = before.length - 1; seat >= 0; seat--) {
    const [was, is] = [before[seat], after[seat]];
    const quarters = (DIRECTIONS.indexOf(is.heading) - DIRECTIONS.indexOf(was.heading) + 4) % 4;
    steers = steers * 3 + (was.alive ? Math.max(0, QUARTERS.indexOf(quarters)) : 0);
    hasMoved ||=
      was.alive && (is.crash !== null || (is.alive && !samePosition(is.body[0], was.body[0])));
  }
  return hasMoved ? steers : null;
}

/** True of most moves, for which it spares the server running the rules a second time. */
function isUneventfulMove(before: Field, after: Field): boolean {
  return (
    before.food === after.food &&
    before.walls === after.walls &&
    before.round === after.round &&
    before.roundEnd === after.roundEnd &&
    before.snakes.length === after.snakes.length &&
    before.snakes.every((was, seat) => {
      const is = after.snakes[seat];
      if (was.alive !== is.alive || was.resigned !== is.resigned) return false;
      if (!is.alive) return was.body === is.body && was.score === is.score;
      return is.body[1] === was.body[0] && is.turns.length === 0 && was.turns.length <= 1;
    })
  );
}

function steer(field: Field, steers: Steers): Field {
  if (steers === null) return field;
  let digits = steers;
  const snakes = field.snakes.map((snake) => {
    const quarters = QUARTERS[digits % 3];
    digits = Math.floor(digits / 3);
    if (!snake.alive || (quarters === 0 && snake.turns.length === 0)) return snake;
    const heading = DIRECTIONS[(DIRECTIONS.indexOf(snake.heading) + quarters) % 4];
    return copySnake(snake, { turns: [heading, ...snake.turns.slice(1)] });
  });
  const moved = Object.assign(copyField(field), { snakes });
  moveSnakes(moved);
  return moved;
}

function populate(field: Field, newFood: number[], hatchings: Hatching[]): Field {
  if (newFood.length + hatchings.length === 0) return field;
  const snakes = [...field.snakes];
  for (const [seat, head, index] of hatchings) {
    const heading = DIRECTIONS[index];
    snakes[seat] = hatch(
      straightBody(positionOf(head, field.width), heading),
      heading,
      snakes[seat],
    );
  }
  const food = [...field.food, ...newFood.map((cell) => positionOf(cell, field.width))];
  return Object.assign(copyField(field), { snakes, food });
}
