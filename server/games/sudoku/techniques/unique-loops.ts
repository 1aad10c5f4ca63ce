import { CELLS, HOUSES } from '../../../../shared/games/sudoku/grid.ts';
import { HOUSES_OF } from '../../../../shared/games/sudoku/houses.ts';
import type { Step } from '../../../../shared/games/sudoku/step.ts';
import { escapes } from './deadly-pattern.ts';
import { easiest, makeStep, plusTenths, type Finder } from './finder.ts';
import { digitsIn, sizeOf } from './masks.ts';
import type { Position } from './position.ts';

// `cells` can all hold both `digits`, and every house has two of them or none, so the digits could
// swap: a deadly pattern. The smallest such loop is a rectangle in two boxes.

/** Loops through a cell with two candidates, with few enough extras for something to follow. */
function loopsFrom({ marks }: Position, start: number): number[][] {
  const pair = marks[start];
  const loops = new Map<string, number[]>();
  // For each house, bit 0 or 1 is set when it holds a cell from an even or odd place in the loop.
  const parities = new Uint8Array(HOUSES.length);
  const loop: number[] = [];

  const visit = (cell: number, extraCells: number, extraDigits: number): void => {
    const parity = 1 << (loop.length % 2);
    if (extraCells > 2 && sizeOf(extraDigits) > 1) return;
    if (HOUSES_OF[cell].some((house) => parities[house] & parity)) return;
    loop.push(cell);
    for (const house of HOUSES_OF[cell]) parities[house] ^= parity;
    if (parities.every((seen) => seen === 0 || seen === 3)) {
      loops.set(loop.toSorted((a, b) => a - b).join(), [...loop]);
    } else {
      for (const house of HOUSES_OF[cell].filter((each) => parities[each] !== 3)) {
        for (const next of HOUSES[house]) {
          if ((marks[next] & pair) !== pair || next === cell) continue;
          const extra = marks[next] & ~pair;
          // A loop is found from its first cell without extras.
          if (extra !== 0 || next > start)
            visit(next, extraCells + Math.sign(extra), extraDigits | extra);
        }
      }
    }
    for (const house of HOUSES_OF[cell]) parities[house] ^= parity;
    loop.pop();
  };

  visit(start, 0, 0);
  return [...loops.values()];
}

function* loopSteps(position: Position): Generator<Step> {
  for (const start of CELLS.filter((cell) => sizeOf(position.marks[cell]) === 2)) {
    const pair = position.marks[start];
    for (const cells of loopsFrom(position, start)) {
      const technique = cells.length === 4 ? 'unique-rectangle' : 'unique-loop';
      const lengthTenths = cells.length >= 10 ? 5 : cells.length / 2 - 2;
      for (const { subsetTenths, ...parts } of escapes(
        position,
        position.candidatesIn(cells, ~pair),
      )) {
        const rating = plusTenths(4.5, Math.min(5, lengthTenths + subsetTenths));
        yield makeStep(technique, rating, { ...parts, digits: [...digitsIn(pair)], cells });
      }
    }
  }
}

export const uniqueLoop: Finder = { floor: 4.5, find: (position) => easiest(loopSteps(position)) };
