import { CELLS, DIGITS } from '../../../../shared/games/sudoku/grid.ts';
import { ALL_HOUSES, HOUSES_OF, isIn } from '../../../../shared/games/sudoku/houses.ts';
import type { Candidate } from '../../../../shared/games/sudoku/step.ts';
import { escapes } from './deadly-pattern.ts';
import { easiest, makeStep, plusTenths, type Finder } from './finder.ts';
import { sizeOf } from './masks.ts';
import type { Position } from './position.ts';

// The bivalue universal grave is the deadly pattern of all the blanks: each has two candidates, and
// each candidate has two places in every house. `cells` are the blanks that have extras.

function isGraveWithout(position: Position, extras: Candidate[]): boolean {
  const hasTwoCandidates = (cell: number): boolean =>
    sizeOf(position.marks[cell]) - extras.filter((extra) => extra.cell === cell).length === 2;
  const hasTwoPlaces = (house: number, digit: number): boolean => {
    const places = sizeOf(position.places(house, digit));
    const spare = extras.filter((extra) => extra.digit === digit && isIn(extra.cell, house));
    return places === 0 || places - spare.length === 2;
  };
  return (
    CELLS.every((cell) => position.digits[cell] !== 0 || hasTwoCandidates(cell)) &&
    ALL_HOUSES.every((house) => DIGITS.every((digit) => hasTwoPlaces(house, digit)))
  );
}

export const bug: Finder = {
  floor: 5.6,
  find(position) {
    const cells = CELLS.filter((cell) => sizeOf(position.marks[cell]) > 2);
    const extras = position
      .candidatesIn(cells)
      .filter(({ cell, digit }) =>
        HOUSES_OF[cell].every((house) => sizeOf(position.places(house, digit)) > 2),
      );
    if (!isGraveWithout(position, extras)) return undefined;
    return easiest(
      escapes(position, extras).map(({ subsetTenths, ...parts }) => {
        const tenths = parts.variant === 1 ? 0 : 1 + subsetTenths;
        return makeStep('bug', plusTenths(5.6, tenths), { ...parts, cells });
      }),
    );
  },
};
