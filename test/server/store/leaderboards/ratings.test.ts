import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { range } from '../../../../shared/range.ts';
import { batchOf, contest, lines } from '../../../support/server/batches.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';

onEachDatabase((onOpen) => {
  let store, atMs;
  onOpen((opened) => ([store, atMs] = [opened.store, 0]));

  /** Plays a match, and says who went up, who down, and who was rated without a change. */
  async function play(order, board) {
    const match = contest(order, ++atMs, board);
    await store.commit(batchOf({ finished: [match, match] }));
    const { ratings } = await store.matchSummary(match.replay.id, '');
    return ratings
      .map(({ playerId, change }) => playerId + '-=+'[Math.sign(change) + 1])
      .sort()
      .join(' ');
  }
  const board = async (period = 'all') =>
    lines(
      (await store.leaderboard({ board: 'r', span: { period, atMs }, limit: 9, offset: 0 }))
        .entries,
    );

  it('moves two newcomers from 1000 by the same amount, once, and lists the latest rating', async () => {
    await play('A B');
    expect(await board()).toEqual(['1 A 1105', '2 B 895']);
    atMs += DAY_MS;
    await play('C A');
    expect((await board('day')).map((line) => line[2])).toEqual(['C', 'A']);
    const { points } = await store.progress('A', 'r');
    expect(await board()).toContain(`2 A ${points[1].score}`);
    expect(points[1].score).toBeLessThan(points[0].score);
  });

  it.each([
    ['a draw between equals', 'A B=', true],
    ['a win over someone who made no move', 'A B?', false],
    ['a match that both left', 'A- B-', false],
  ])('says whether %s counted, as it changes nothing', async (_, order, counted) => {
    const match = contest(order, 1);
    await store.commit(batchOf({ finished: [match] }));
    const { ratings } = await store.matchSummary(match.replay.id, '');
    expect(ratings.find(({ playerId }) => playerId === 'A')).toMatchObject({ change: 0, counted });
  });

  it.each([
    ['a draw between equals', 'A B=', 'A= B='],
    ['a field of three', 'A B C', 'A+ B+ C-'],
    ['leaving after some play', 'A B-', 'A+ B-'],
    ['leaving on seeing the opponent', 'A B-?', 'A= B-'],
    ['a win without play', 'A? B', 'A= B-'],
    ['a leader who ends the match', 'A- B', 'A- B+'],
    ['two who leave', 'A B- C-', 'A+ B- C-'],
  ])('rates %s', async (_, order, changes) => {
    expect(await play(order)).toBe(changes);
  });

  it('puts nobody on the board for a friend who resigns at once, again and again', async () => {
    for (const _ of range(5)) expect(await play('A B-?')).toBe('A= B-');
    expect((await board()).map((line) => line[2])).toEqual(['B']);
  });

  it('lets a pair’s meetings in a day count for less and less, in any modes, and never for nothing', async () => {
    // Each on a board of its own, where both are newcomers.
    async function gain(board, order = 'A B') {
      await play(order, board);
      return (await store.progress('A', board)).points[0].score - 1000;
    }
    const gains = [];
    for (const meeting of range(12)) gains.push(await gain(`r${meeting}`));
    expect(gains).toEqual([105, 105, 105, 79, 63, 53, 45, 40, 35, 32, 29, 26]);
    expect(await gain('s', 'A C')).toBe(105);
    atMs += DAY_MS;
    expect(await gain('t')).toBe(105);
  });

  it('falls back to the rating before a removed match', async () => {
    await play('A B');
    await play('A C');
    const [last] = await store.matchesOf('A', { limit: 1, offset: 0 }, '');
    expect(await store.removeResult(last.id, 'A', atMs)).toBe(true);
    expect(await board()).toContain('1 A 1105');
  });
});
