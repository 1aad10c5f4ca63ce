import { DIGITS } from '../../../../shared/games/sudoku/grid.ts';
import { COLUMNS, ROWS } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { makeStep, type Finder } from './finder.ts';
import { choices, pick } from './masks.ts';
import type { Position } from './position.ts';

// A digit's places in the first half of `houses` all lie in the second half, which cross them.

const DIRECTIONS = [
  [ROWS, COLUMNS],
  [COLUMNS, ROWS],
];

function fishOf(technique: Technique, rating: number, size: number): Finder {
  const find = (position: Position): Step | undefined => {
    for (const digit of DIGITS) {
      const cellsOf = (lines: number[]): number[] =>
        lines.flatMap((line) => position.cellsFor(line, digit));
      for (const [lines, crossLines] of DIRECTIONS) {
        const spreads = lines.map((line) => position.places(line, digit));
        for (const { chosen, union } of choices(spreads, size, size)) {
          const [bases, covers] = [pick(lines, chosen), pick(crossLines, union)];
          if (covers.every((line) => (position.places(line, digit) & ~chosen) === 0)) continue;
          const cells = cellsOf(bases);
          const outside = cellsOf(covers).filter((cell) => !cells.includes(cell));
          return makeStep(technique, rating, {
            eliminated: position.candidatesIn(outside, maskOf(digit)),
            digits: [digit],
            houses: [...bases, ...covers],
            candidates: position.candidatesIn(cells, maskOf(digit)),
          });
        }
      }
    }
    return undefined;
  };
  return { floor: rating, find };
}

export const fish: Finder[] = [
  fishOf('x-wing', 3.2, 2),
  fishOf('swordfish', 3.8, 3),
  fishOf('jellyfish', 5.2, 4),
];
