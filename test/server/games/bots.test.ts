import { describe, expect, it } from 'vitest';
import { mazeRace } from '../../../shared/games/maze/game.ts';
import { snakeArena } from '../../../shared/games/snake/arena.ts';
import { snakeBattle } from '../../../shared/games/snake/battle.ts';
import { range } from '../../../shared/range.ts';
import { playWithBots } from '../../support/games/bots.ts';
import { startMatch, standingsOf } from '../../support/games/matches.ts';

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

  it('hard beats easy in at least 90% of 200 battles', () => {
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
    { algorithm: 'dfs' },
    { algorithm: 'prim', fog: true },
    { algorithm: 'dfs', fog: true },
    { algorithm: 'wilson', fog: true, loops: true },
  ])('all get out of %j, the strongest first', (options) => {
    const totals = [0, 0, 0];
    for (const seed of range(3)) {
      const match = startMatch(mazeRace, {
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
});
