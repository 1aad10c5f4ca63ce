import type { Grid, Level } from '../../../shared/games/sudoku/grid.ts';
import type { Puzzle, SudokuOptions } from '../../../shared/games/sudoku/schemas.ts';
import type { Random } from '../../../shared/match/random.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { generatePuzzle } from './generate.ts';
import { rate, singlesSuffice } from './rate.ts';
import { solve } from './solve.ts';

interface Recipe {
  /** Without a number, as many as uniqueness allows. */
  blanks?: number;
  accepts?(givens: Grid): boolean;
}

const RECIPES: Record<Level, Recipe> = {
  easy: { blanks: 15 },
  standard: { blanks: 30 },
  hard: { blanks: 45, accepts: singlesSuffice },
  extreme: { accepts: (givens) => (rate(givens, 4.4)?.rating ?? 0) >= 2.6 },
  fiendish: { accepts: (givens) => (rate(givens)?.rating ?? 0) >= 4.5 },
};

export function dealSudoku({ level, puzzle }: SudokuOptions, random: Random): Puzzle {
  if (puzzle !== undefined) return chosenPuzzle(puzzle);
  const recipe = RECIPES[level];
  for (;;) {
    const dealt = generatePuzzle(random, recipe.blanks);
    if (recipe.accepts?.(dealt.givens) ?? true) return dealt;
  }
}

function chosenPuzzle(givens: Grid): Puzzle {
  const solutions = solve(givens, 2);
  if (solutions.length === 1 && solutions[0] !== givens) return { givens, solution: solutions[0] };
  const fault = ['has no solution', 'has no blank left', 'has more than one solution'][
    solutions.length
  ];
  throw new Refusal('bad_options', `options.puzzle: This puzzle ${fault}`);
}
