import { solve } from '../../../server/games/sudoku/solve.ts';

const withSolution = (givens) => ({ givens, solution: solve(givens, 1)[0] });

// Generated puzzles, named after the first hint that they get.

/** Its first hint places 2 in A4. A1 can hold 5, 6, 7 or 9. */
export const HIDDEN_SINGLE = withSolution(
  '.4..1....8.369....2....8....9....7...8.34291..51...........9.4......58.7...1..3..',
);

export const POINTING = withSolution(
  '.452136..8.3694...2..578....928517..687342915.51967.....87.9.4....4.58.7..41863..',
);

export const DIRECT_PAIR = withSolution(
  '694.5..7.8321..9.517593.6..92.......5....14..4...9.7..319.....72587.3...746..9..8',
);

/** Its first hint removes 8 from E8. */
export const CHAIN = withSolution(
  '.8.3.564...684....5.46.....36.128.94...753.....1496.3...32.7.5.692531478...9.43..',
);

/** Hints run out part of the way through. */
export const BEYOND_HINTS = withSolution(
  '...2....3.7..5.....54..3.6.6....9..7.3......1....1..2..48.7...6..5..6.......8.1.5',
);

const SOLUTION =
  '123456789456789123789123456214365897365897214897214365531642978642978531978531642';

/** Only A1, A2 and A3 are missing: 1, 2 and 3. */
export const NEARLY_DONE = { solution: SOLUTION, givens: `...${SOLUTION.slice(3)}` };
