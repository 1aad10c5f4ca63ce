import { CELLS, type Grid } from '../../../shared/games/sudoku/grid.ts';
import { gridOf, writeDigits } from './digits.ts';
import { forEachSolution } from './search.ts';

const givens = new Uint8Array(CELLS.length);

/** Up to `limit` solutions. A limit of 2 proves that a puzzle has only one. */
export function solve(grid: Grid, limit: number): Grid[] {
  const solutions: Grid[] = [];
  if (limit < 1) return solutions;
  writeDigits(grid, givens);
  forEachSolution(givens, (solution) => solutions.push(gridOf(solution)) < limit);
  return solutions;
}
