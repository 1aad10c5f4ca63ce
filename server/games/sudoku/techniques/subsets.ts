import { DIGITS, HOUSES } from '../../../../shared/games/sudoku/grid.ts';
import { BOXES, LINES } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { makeStep, type Finder } from './finder.ts';
import { ALL_NINE, choices, pick, sizeOf } from './masks.ts';
import type { Position } from './position.ts';

// In `houses[0]`, as many `cells` as `digits` belong to each other. In the direct forms this
// leaves another digit one place in that house.

const BOXES_FIRST = [...BOXES, ...LINES];

function subsetParts(
  position: Position,
  house: number,
  places: number,
  digits: number,
): Partial<Step> {
  const cells = pick(HOUSES[house], places);
  return {
    digits: pick(DIGITS, digits),
    houses: [house],
    cells,
    candidates: position.candidatesIn(cells, digits),
  };
}

function naked(technique: Technique, rating: number, size: number): Finder {
  const find = (position: Position): Step | undefined => {
    for (const house of BOXES_FIRST) {
      const marks = HOUSES[house].map((cell) => position.marks[cell]);
      for (const { chosen: places, union: digits } of choices(marks, size, size)) {
        const eliminated = position.candidatesIn(pick(HOUSES[house], ALL_NINE & ~places), digits);
        if (eliminated.length === 0) continue;
        const parts = subsetParts(position, house, places, digits);
        return makeStep(technique, rating, { ...parts, eliminated });
      }
    }
    return undefined;
  };
  return { floor: rating, find };
}

type Outcome = Pick<Step, 'placed' | 'eliminated'>;
type Conclude = (
  position: Position,
  house: number,
  places: number,
  digits: number,
) => Outcome | undefined;

const clearCells: Conclude = (position, house, places, digits) => {
  const eliminated = position.candidatesIn(pick(HOUSES[house], places), ~digits);
  return eliminated.length > 0 ? { placed: [], eliminated } : undefined;
};

const placeSingle: Conclude = (position, house, places) => {
  const digit = DIGITS.find((each) => sizeOf(position.places(house, each) & ~places) === 1);
  if (digit === undefined) return undefined;
  const [cell] = pick(HOUSES[house], position.places(house, digit) & ~places);
  const eliminated = position.candidatesIn(pick(HOUSES[house], places), maskOf(digit));
  return { placed: [{ cell, digit }], eliminated };
};

function hidden(technique: Technique, rating: number, size: number, conclude: Conclude): Finder {
  const find = (position: Position): Step | undefined => {
    for (const house of BOXES_FIRST) {
      const spreads = DIGITS.map((digit) => position.places(house, digit));
      for (const { chosen: digits, union: places } of choices(spreads, size, size)) {
        const outcome = conclude(position, house, places, digits);
        if (!outcome) continue;
        const parts = subsetParts(position, house, places, digits);
        return makeStep(technique, rating, { ...parts, ...outcome });
      }
    }
    return undefined;
  };
  return { floor: rating, find };
}

export const subsets: Finder[] = [
  hidden('direct-hidden-pair', 2.0, 2, placeSingle),
  hidden('direct-hidden-triple', 2.5, 3, placeSingle),
  naked('naked-pair', 3.0, 2),
  hidden('hidden-pair', 3.4, 2, clearCells),
  naked('naked-triple', 3.6, 3),
  hidden('hidden-triple', 4.0, 3, clearCells),
  naked('naked-quad', 5.0, 4),
  hidden('hidden-quad', 5.4, 4, clearCells),
];
