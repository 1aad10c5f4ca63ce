import { DIGITS, HOUSES } from '../../../../shared/games/sudoku/grid.ts';
import { BOXES, HOUSES_OF, isIn, kindOf, LINES } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { makeStep, type Finder } from './finder.ts';
import { sizeOf, unionOf } from './masks.ts';
import type { Position } from './position.ts';

// A digit's places in `houses[0]` all lie in `houses[1]`, so the rest of that house loses it.
// In the direct forms this leaves the digit one place in `houses[2]`.

interface Crossing {
  base: number;
  cover: number;
  /** The three shared cells, as places in each house. */
  inBase: number;
  inCover: number;
}

const overlap = (house: number, other: number): number =>
  unionOf(HOUSES[house].map((cell, place) => (isIn(cell, other) ? 1 << place : 0)));

function crossings(bases: number[], covers: number[]): Crossing[] {
  return bases
    .flatMap((base) =>
      covers.map((cover) => ({
        base,
        cover,
        inBase: overlap(base, cover),
        inCover: overlap(cover, base),
      })),
    )
    .filter(({ inBase }) => inBase !== 0);
}

function intersection(
  technique: Technique,
  rating: number,
  among: Crossing[],
  conclude: (step: Step, position: Position) => Step | undefined = (step) => step,
): Finder {
  const find = (position: Position): Step | undefined => {
    for (const { base, cover, inBase, inCover } of among) {
      for (const digit of DIGITS) {
        const places = position.places(base, digit);
        if (sizeOf(places) < 2 || places & ~inBase) continue;
        if ((position.places(cover, digit) & ~inCover) === 0) continue;
        const cells = position.cellsFor(base, digit);
        const step = makeStep(technique, rating, {
          eliminated: position.seenByAll(cells, digit),
          digits: [digit],
          houses: [base, cover],
          candidates: position.candidatesIn(cells, maskOf(digit)),
        });
        const concluded = conclude(step, position);
        if (concluded) return concluded;
      }
    }
    return undefined;
  };
  return { floor: rating, find };
}

/** The hidden single that the step uncovers in a house of the same kind as its first. */
function withSingle(step: Step, position: Position): Step | undefined {
  const [base, cover] = step.houses;
  for (const { cell, digit } of step.eliminated) {
    for (const house of HOUSES_OF[cell].filter((each) => kindOf(each) === kindOf(base))) {
      const left = position.cellsFor(house, digit).filter((place) => !isIn(place, cover));
      if (left.length !== 1) continue;
      return {
        ...step,
        placed: [{ cell: left[0], digit }],
        eliminated: step.eliminated.filter((candidate) => isIn(candidate.cell, house)),
        houses: [base, cover, house],
      };
    }
  }
  return undefined;
}

const [BOX_TO_LINE, LINE_TO_BOX] = [crossings(BOXES, LINES), crossings(LINES, BOXES)];

export const intersections: Finder[] = [
  intersection('direct-pointing', 1.7, BOX_TO_LINE, withSingle),
  intersection('direct-claiming', 1.9, LINE_TO_BOX, withSingle),
  intersection('pointing', 2.6, BOX_TO_LINE),
  intersection('claiming', 2.8, LINE_TO_BOX),
];
