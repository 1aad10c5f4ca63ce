import { sharedHouses } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Candidate, Step } from '../../../../shared/games/sudoku/step.ts';
import { ALL_NINE, choices, digitsIn, pick, sizeOf, unionOf } from './masks.ts';
import type { Position } from './position.ts';

// A deadly pattern is a set of blank cells whose candidates, but for a few extras, could be filled
// in two ways or none. The puzzle has one solution, so an extra is true. Only blanks take part, so
// it never matters whether a filled cell was given, nor why a candidate is gone.
//
// The step's `candidates` are the extras. What follows from them is its `variant`:
// 1. They are in one cell, which loses its other candidates.
// 2. They are all one digit, which goes from the cells that see them all.
// 3. In `houses[0]` they act as one cell of a naked subset, whose other cells join `candidates`.
// 4. They are in two cells that must also hold the digit of `links[0]`, and so nothing else.

export type Escape = Partial<Step> &
  Pick<Step, 'eliminated'> & {
    variant: number;
    /** How many cells the subset of variant 3 has beyond the first. */
    subsetTenths: number;
  };

export function escapes(position: Position, extras: Candidate[]): Escape[] {
  if (extras.length === 0) return [];
  const cells = [...new Set(extras.map(({ cell }) => cell))];
  const digits = unionOf(extras.map(({ digit }) => maskOf(digit)));
  const found: Escape[] = [];
  const plain = { candidates: extras, subsetTenths: 0 };
  if (cells.length === 1) {
    return [{ ...plain, variant: 1, eliminated: position.candidatesIn(cells, ~digits) }];
  }
  if (sizeOf(digits) === 1) {
    found.push({ ...plain, variant: 2, eliminated: position.seenByAll(cells, extras[0].digit) });
  }
  for (const house of sharedHouses(cells)) {
    if (cells.length === 2) found.push(...lockedDigits(position, house, cells, extras));
    found.push(...nakedSubsets(position, house, cells, extras));
  }
  return found.filter(({ eliminated }) => eliminated.length > 0);
}

function lockedDigits(
  position: Position,
  house: number,
  cells: number[],
  extras: Candidate[],
): Escape[] {
  const core = position
    .candidatesIn(cells)
    .filter(
      ({ cell, digit }) => !extras.some((extra) => extra.cell === cell && extra.digit === digit),
    );
  return digitsIn(position.marks[cells[0]])
    .filter((digit) => core.filter((candidate) => candidate.digit === digit).length === 2)
    .filter((digit) => sizeOf(position.places(house, digit)) === 2)
    .map((digit) => ({
      variant: 4,
      subsetTenths: 0,
      eliminated: core.filter((candidate) => candidate.digit !== digit),
      houses: [house],
      candidates: extras,
      links: [
        {
          from: { cells: [cells[0]], digit },
          to: { cells: [cells[1]], digit },
          strong: true,
          house,
        },
      ],
    }));
}

function nakedSubsets(
  position: Position,
  house: number,
  cells: number[],
  extras: Candidate[],
): Escape[] {
  const digits = unionOf(extras.map(({ digit }) => maskOf(digit)));
  const others = position.blanksIn(house).filter((cell) => !cells.includes(cell));
  const widened = others.map((cell) => position.marks[cell] | digits);
  const found: Escape[] = [];
  for (let count = 1; count < others.length; count++) {
    for (const { chosen, union } of choices(widened, count, count + 1)) {
      const rest = pick(others, ~chosen & (ALL_NINE >> (9 - others.length)));
      found.push({
        variant: 3,
        // A large naked subset is spotted as the small hidden one in the rest of the house.
        subsetTenths: Math.min(count, rest.length + cells.length - 2),
        eliminated: position.candidatesIn(rest, union),
        houses: [house],
        candidates: [...extras, ...position.candidatesIn(pick(others, chosen))],
      });
    }
  }
  return found;
}
