import { dealSudoku } from '../../../server/games/sudoku/deal.ts';
import { Random } from '../../../shared/match/random.ts';

export const dealtPuzzles = (count, level = 'hard') => {
  const random = new Random('5'.repeat(64), 'puzzle');
  return Array.from({ length: count }, () => dealSudoku({ level }, random));
};

export const TWO_SOLUTIONS =
  '349618572782359...651742389273895...195476238864231957527164893918523764436987125';

/** Nothing clashes and no cell is dead, but the first row has no place for a 1. */
export const NO_SOLUTION = '......234' + '1........' + '...1.....' + '.'.repeat(54);
