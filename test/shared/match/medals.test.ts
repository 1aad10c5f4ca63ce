import { expect, it } from 'vitest';
import { MODES } from '../../../shared/games/registry.ts';
import { listLeaderboards } from '../../../shared/ranking/leaderboards.ts';
import { medalFor, nextMedal, pointMedals, timeMedals } from '../../../shared/match/medals.ts';
import { range } from '../../../shared/range.ts';

it.each(range(7))('every board of scores has three medals in order, on weekday %i', (weekday) => {
  const boards = listLeaderboards(MODES, (mode) => mode.daily?.week[weekday]);
  for (const { id, scoring, medals } of boards.filter((board) => board.scoring !== 'rating')) {
    const steps = [medals.silver - medals.bronze, medals.gold - medals.silver].map(Math.sign);
    expect([id, ...steps]).toEqual([id, ...Array(2).fill(scoring === 'time' ? -1 : 1)]);
  }
});

it.each([
  [pointMedals(10, 20, 30), [9, 10, 29, 30]],
  [timeMedals(30, 20, 10), [30_001, 30_000, 10_001, 10_000]],
])('%j are won by reaching them', (medals, scores) => {
  expect(scores.map((score) => `${medalFor(medals, score)} ${nextMedal(medals, score)}`)).toEqual([
    'undefined bronze',
    'bronze silver',
    'silver gold',
    'gold undefined',
  ]);
});
