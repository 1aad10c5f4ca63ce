import { readFileSync } from 'node:fs';
import { LADDER } from '../../../server/games/sudoku/techniques/ladder.ts';
import { Position } from '../../../server/games/sudoku/techniques/position.ts';
import type { Candidate, Step } from '../../../shared/games/sudoku/step.ts';

// Steps are written as `x-wing (3.2): A1-57 B2-5` for eliminations, or with `A1=5` for a placement.

const ROWS = 'ABCDEFGHJ';

export function struckMasks(text: string) {
  const masks = Array<number>(81).fill(0);
  for (const [, row, column, digits] of text.matchAll(/([A-J])(\d)-(\d+)/g)) {
    for (const digit of digits) masks[ROWS.indexOf(row) * 9 + +column - 1] |= 1 << (+digit - 1);
  }
  return masks;
}

function written(candidates: Candidate[], sign: string) {
  const cells = [...new Set(candidates.map(({ cell }) => cell))].sort((a, b) => a - b);
  return cells
    .map((cell) => {
      const digits = candidates.filter((each) => each.cell === cell).map(({ digit }) => digit);
      return `${ROWS[Math.floor(cell / 9)]}${(cell % 9) + 1}${sign}${digits.sort().join('')}`;
    })
    .join(' ');
}

export function summary({ technique, variant, rating, placed, eliminated }: Step) {
  const name = variant ? `${technique} ${variant}` : technique;
  return `${name} (${rating.toFixed(1)}): ${written(placed, '=') || written(eliminated, '-')}`;
}

/** What every technique finds, and not only the easiest. */
export const allSteps = (position: Position) =>
  LADDER.flatMap((finder) => finder.find(position, Infinity) ?? []);

/** Positions from generated puzzles: a step, the grid, and any candidates already struck. */
export const EXAMPLES = readFileSync(
  new URL('../../fixtures/sudoku-steps.txt', import.meta.url),
  'utf8',
)
  .split('\n\n')
  .map((block) => {
    const [expected, rows, struck = ''] = block.split('\n');
    const grid = rows.replaceAll(' ', '');
    const steps = allSteps(new Position(grid, struckMasks(struck)));
    return { expected, grid, steps, step: steps.find((step) => summary(step) === expected)! };
  });

export const exampleOf = (name: string) =>
  EXAMPLES.find(({ expected }) => expected.startsWith(`${name} (`))!.step;
