import type { Level, Puzzle, SudokuOptions } from '../../../shared/games/sudoku/game.ts';
import type { Random } from '../../../shared/match/random.ts';
import { generatePuzzle } from './generate.ts';

/** Without a number, a level has as many blanks as uniqueness allows. */
const BLANKS: Record<Level, number | undefined> = {
  easy: 15,
  standard: 30,
  hard: 45,
  extreme: undefined,
};

export function dealSudoku({ level }: SudokuOptions, random: Random): Puzzle {
  return generatePuzzle(random, BLANKS[level]);
}
