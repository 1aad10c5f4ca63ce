import { expect, it } from 'vitest';
import { formatChange, formatScore, gapBetween } from '../../../client/locales/format.ts';
import { mazeRace } from '../../../shared/games/maze/modes.ts';
import { sudokuRace } from '../../../shared/games/sudoku/modes.ts';
import { leaderboardFor } from '../../../shared/ranking/leaderboards.ts';

it.each([
  [3367, 3383, ['0:03.36', '0:03.38', '+0.02 s']],
  [3383, 3400, ['0:03.38', '0:03.40', '+0.02 s']],
  [3350, 3367, ['0:03.35', '0:03.36', '+0.01 s']],
])('shows a gap between %i and %i ms that adds up', (best, other, shown) => {
  const gap = formatChange(gapBetween(other, best, 'time'), 'time');
  expect([formatScore(best, 'time'), formatScore(other, 'time'), gap]).toEqual(shown);
});

it.each([
  ['an own puzzle', sudokuRace, { puzzle: '.'.repeat(81) }],
  ['a custom size', mazeRace, { width: 5, height: 5 }],
  ['loops', mazeRace, { loops: true }],
])('finds no leaderboard for %s', (_, mode, options) => {
  const boardFor = (given) => leaderboardFor(mode, mode.rules.optionsSchema.parse(given));
  expect(boardFor({})).toBeDefined();
  expect(boardFor(options)).toBeUndefined();
});
