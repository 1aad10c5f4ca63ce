import { describe, expect, it } from 'vitest';
import { mazeCentre, mazeTreasure } from '../../../shared/games/maze/modes.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { snakeArena, snakeBattle } from '../../../shared/games/snake/modes.ts';
import { findMode } from '../../../shared/match/mode.ts';
import { range } from '../../../shared/range.ts';
import { playWithBots } from '../../support/games/bots.ts';
import { startMatch, standingsOf } from '../../support/games/matches.ts';
import { CHANCE_LIMITS, chiSquared, winsBySeat } from '../../support/games/maze-figures.ts';

describe('snake bots', () => {
  /** Seats are swapped from one battle to the next. */
  function battlesWon(stronger, weaker, battles) {
    return range(battles).filter((seed) => {
      const strengths = seed % 2 ? [weaker, stronger] : [stronger, weaker];
      const [winner, loser] = standingsOf(
        playWithBots(startMatch(snakeBattle, { seats: 2, seed }), strengths),
      );
      return strengths[winner.seat] === stronger && loser.place === 2;
    }).length;
  }

  it('hard beats easy in at least 90% of 200 battles', { timeout: 240_000 }, () => {
    expect(battlesWon('hard', 'easy', 200)).toBeGreaterThanOrEqual(180);
  });

  it.each([
    ['hard', 'medium'],
    ['medium', 'easy'],
  ])('%s beats %s more often than not', (stronger, weaker) => {
    expect(battlesWon(stronger, weaker, 10)).toBeGreaterThan(5);
  });

  it('all score in an arena whose edges wrap', () => {
    const match = startMatch(snakeArena, { seats: 3, options: { minutes: 1, wrap: true } });
    const scores = standingsOf(playWithBots(match, ['easy', 'medium', 'hard'])).map(
      ({ score }) => score,
    );
    expect(Math.min(...scores)).toBeGreaterThan(0);
  });
});

describe('maze bots', () => {
  it.each([
    ['race', { algorithm: 'dfs' }],
    ['race', { algorithm: 'prim', fog: true }],
    ['race', { algorithm: 'dfs', fog: true }],
    ['race', { algorithm: 'wilson', fog: true, loops: true }],
    ['centre', { fog: true }],
    ['keys', {}],
    ['keys', { fog: true }],
  ])('all finish %s with %j, the strongest first', (mode, options) => {
    const totals = [0, 0, 0];
    for (const seed of range(3)) {
      const match = startMatch(findMode(MODES, { game: 'maze', mode }), {
        seats: 3,
        seed,
        options: { ...options, size: 'easy', waitForAll: true },
      });
      playWithBots(match, ['hard', 'medium', 'easy'], 60 * 60 * 10);
      expect(match.over).toBe(true);
      for (const { seat, score } of standingsOf(match)) totals[seat] += score;
    }
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  });

  it('all find treasure, the strongest most', () => {
    const totals = [0, 0, 0];
    for (const seed of range(4)) {
      const match = startMatch(mazeTreasure, { seats: 3, seed });
      playWithBots(match, ['easy', 'medium', 'hard']);
      for (const { seat, score } of standingsOf(match)) totals[seat] += score;
    }
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
    expect(totals[0]).toBeGreaterThan(40);
  });

  // `npm run bench:maze-seats` plays 1,000 of each.
  it.each([
    ['centre', mazeCentre, { seats: 4, matches: 24 }],
    ['treasure', mazeTreasure, { seats: 5, matches: 60, options: { seconds: 15 } }],
  ])('win %s from every seat alike', (_, mode, how) => {
    expect(chiSquared(winsBySeat(mode, how))).toBeLessThan(CHANCE_LIMITS[how.seats]);
  });
});
