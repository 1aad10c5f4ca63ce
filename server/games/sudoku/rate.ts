import type { Grid } from '../../../shared/games/sudoku/grid.ts';
import type { Technique } from '../../../shared/games/sudoku/step.ts';
import { easiestStep } from './techniques/ladder.ts';
import { Position } from './techniques/position.ts';
import { fillSingles, hiddenSingle, nakedSingle } from './techniques/singles.ts';

export interface Rating {
  rating: number;
  technique: Technique;
}

/**
 * The hardest step in solving a puzzle with one solution, always taking the easiest step there is.
 * Undefined when the techniques rated up to `ceiling` do not finish it.
 */
export function rate(givens: Grid, ceiling = Infinity): Rating | undefined {
  const position = new Position(givens);
  let hardest: Rating = { rating: hiddenSingle.floor, technique: 'hidden-single' };
  while (position.blanks > 0) {
    const step = easiestStep(position, ceiling);
    if (!step) return undefined;
    if (step.rating > hardest.rating) hardest = { rating: step.rating, technique: step.technique };
    position.apply(step);
    // From here on no single can raise the rating.
    if (hardest.rating >= nakedSingle.floor) fillSingles(position);
  }
  return hardest;
}

export function singlesSuffice(givens: Grid): boolean {
  const position = new Position(givens);
  fillSingles(position);
  return position.blanks === 0;
}
