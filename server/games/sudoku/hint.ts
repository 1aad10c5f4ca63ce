import type { Grid } from '../../../shared/games/sudoku/grid.ts';
import type { Step } from '../../../shared/games/sudoku/step.ts';
import { easiestStep } from './techniques/ladder.ts';
import { Position } from './techniques/position.ts';

/**
 * The easiest deduction in a puzzle with one solution, whose `digits` so far are all right.
 * `struck` has a mask for each cell (bit 0 is digit 1) of candidates known to be wrong.
 * Undefined when the grid is full or no known technique applies.
 */
export function nextStep(digits: Grid, struck: readonly number[]): Step | undefined {
  return easiestStep(new Position(digits, struck));
}
