import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../server/time/calendar.ts';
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
    for (const expected of ['A= B-', 'A= B-', 'A= B-', '', ''])
      expect(await play('A B-?')).toBe(expected);
    expect((await board()).map((line) => line[2])).toEqual(['B']);
  });

  it('rates a pair three times a day in any modes, and still rates them against others', async () => {
    for (const mode of ['r', 's', 'r']) expect(await play('A B', mode)).toBe('A+ B-');
    expect([await play('A B', 's'), await play('A B C')]).toEqual(['', 'A+ B+ C-']);
    atMs += DAY_MS;
    expect(await play('A B')).toBe('A+ B-');
  });

  it('falls back to the rating before a removed match', async () => {
    await play('A B');
    await play('A C');
    const [last] = await store.matchesOf('A', { limit: 1, offset: 0 }, '');
    expect(await store.removeResult(last.id, 'A', atMs)).toBe(true);
    expect(await board()).toContain('1 A 1105');
  });
});
