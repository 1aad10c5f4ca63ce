import type { Level, Puzzle, SudokuOptions } from '../../../shared/games/sudoku/game.ts';
import { BLANK, CELLS, countBlanks, withDigit } from '../../../shared/games/sudoku/grid.ts';
import type { Random } from '../../../shared/match/random.ts';
import { solve } from './solve.ts';

/** Without a number, a level has as many blanks as uniqueness allows. */
const BLANKS: Record<Level, number | undefined> = {
  easy: 15,
  standard: 30,
  hard: 45,
  extreme: undefined,
};

export function dealSudoku({ level }: SudokuOptions, random: Random): Puzzle {
  const blanks = BLANKS[level];
  for (;;) {
    const [solution] = solve(BLANK.repeat(CELLS.length), 1, (digits) => random.shuffled(digits));
    let givens = solution;
    for (const cell of random.shuffled(CELLS)) {
      const sparser = withDigit(givens, cell, 0);
      if (solve(sparser, 2).length === 1) givens = sparser;
      if (countBlanks(givens) === blanks) return { givens, solution };
    }
    if (blanks === undefined) return { givens, solution };
  }
}
