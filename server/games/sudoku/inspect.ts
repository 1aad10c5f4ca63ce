import { BLANK, CELLS } from '../../../shared/games/sudoku/grid.ts';
import type { SudokuOptions } from '../../../shared/games/sudoku/schemas.ts';
import { MAX_COUNTED_SOLUTIONS, type Verdict } from '../../../shared/games/sudoku/verdict.ts';
import { rate } from './rate.ts';
import { solve } from './solve.ts';

export function inspectSudoku({ puzzle = BLANK.repeat(CELLS.length) }: SudokuOptions): Verdict {
  const solutions = solve(puzzle, MAX_COUNTED_SOLUTIONS);
  if (solutions.length === 0) return { kind: 'none' };
  if (solutions[0] === puzzle) return { kind: 'full' };
  if (solutions.length === 1) return { kind: 'one', hardest: rate(puzzle) ?? null };
  const differs = (cell: number): boolean =>
    solutions.some((solution) => solution[cell] !== solutions[0][cell]);
  return { kind: 'several', count: solutions.length, cells: CELLS.filter(differs) };
}
