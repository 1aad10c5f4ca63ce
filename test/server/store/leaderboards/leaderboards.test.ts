import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  MAX_BUCKET_SIZE,
  setEntry,
  sortKeyOf,
} from '../../../../server/store/leaderboards/rank-index.ts';
import { openStore } from '../../../../server/store/store.ts';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { range } from '../../../../shared/range.ts';
import { batchOf, finished, lines } from '../../../support/server/batches.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';

/** What a board must show, worked out in the plainest way. */
function plainBoard(results, sign = -1) {
  const bests = results
    .toSorted((a, b) => sign * (a.score - b.score) || a.atMs - b.atMs)
    .filter((result, _, all) => all.find(({ id }) => id === result.id) === result);
  return bests.map(
    ({ id, score }) => `${1 + bests.findIndex((best) => best.score === score)} ${id} ${score}`,
  );
}

onEachDatabase((onOpen) => {
  let location, store, db;
  onOpen((opened) => ({ location, store, db } = opened));

  const page = ({ period = 'all', atMs = 0, ...query } = {}) =>
    store.leaderboard({ board: 'b', span: { period, atMs }, limit: 50, offset: 0, ...query });
  const commit = (...matches) => store.commit(batchOf({ finished: matches }));
  const score = (...results) =>
    commit(...results.map(([id, points], at) => finished(id, points, 1000 + at)));

  it('shares ranks for ties, earlier first, and keeps the date of a best', async () => {
    await score(['A', 100], ['B', 100], ['C', 90], ['A', 50], ['A', 100]);
    const { entries, best } = await page();
    expect([lines(entries), best]).toEqual([['1 A 100', '1 B 100', '3 C 90'], 100]);
    expect(entries[0].finishedAt).toBe(new Date(1000).toISOString());
  });

  it('gives those around the first, second and last as slices of the list, after a restart too', async () => {
    await score(
      ...[...'ABCDEFGHIJ'].map((id, index) => [id, [9, 9, 9, 7, 7, 5, 4, 4, 1, 1][index]]),
    );
    const reopened = await openStore(location);
    const all = (await page()).entries;
    for (const [playerId, from, to] of [
      ['A', 0, 3],
      ['B', 0, 4],
      ['F', 3, 8],
      ['J', 7, 10],
    ]) {
      const query = { board: 'b', span: { period: 'all', atMs: 0 }, limit: 0, offset: 0, playerId };
      expect(await reopened.leaderboard(query)).toMatchObject({
        around: all.slice(from, to),
        aroundOffset: from,
      });
    }
    await reopened.close();
  });

  it('agrees with a plain sort on random histories with bans and removals', async () => {
    const who = fc.constantFrom(...'ABCDEFG');
    const step = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.record({ id: who, score: fc.nat(5), hours: fc.constantFrom(0, 1, 20, 90) }),
      },
      fc.record({ id: who, banned: fc.boolean() }),
      fc.record({ removed: fc.nat(30) }),
    );
    const query = fc.record({
      scoring: fc.constantFrom('points', 'time'),
      limit: fc.nat(5),
      offset: fc.nat(5),
    });
    const banned = new Set();
    let runs = 0;
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 25, size: 'max' }),
      query,
      async (steps, asked) => {
        const board = `board${++runs}`;
        const results = [];
        let atMs = Date.parse('2026-01-25');
        for (const { id, score, hours = 0, ...act } of steps) {
          atMs += 1 + hours * 3_600_000;
          if (score !== undefined) {
            const match = finished(id, score, atMs, { board, scoring: asked.scoring });
            await commit(match);
            results.push({ id, score, atMs, matchId: match.replay.id });
          } else if (id) {
            banned[act.banned ? 'add' : 'delete'](id);
            await store.setBanned(id, act.banned, atMs);
          } else if (results.length > 0) {
            const [gone] = results.splice(act.removed % results.length, 1);
            await store.removeResult(gone.matchId, gone.id, atMs);
          }
        }
        const day = atMs - (atMs % DAY_MS);
        const date = new Date(atMs);
        const starts = {
          all: 0,
          day,
          week: day - ((date.getUTCDay() + 6) % 7) * DAY_MS,
          month: day - (date.getUTCDate() - 1) * DAY_MS,
        };
        for (const [period, from] of Object.entries(starts)) {
          const counted = results.filter((result) => result.atMs >= from && !banned.has(result.id));
          const expected = plainBoard(counted, asked.scoring === 'time' ? 1 : -1);
          const found = await page({ ...asked, board, period, atMs, playerId: 'C' });
          const own = expected.findIndex((line) => line.includes('C'));
          expect([lines(found.entries), found.total, lines(found.around)]).toEqual([
            expected.slice(asked.offset, asked.offset + asked.limit),
            expected.length,
            own === -1 ? [] : expected.slice(Math.max(0, own - 2), own + 3),
          ]);
        }
        await db.deleteFrom('results').execute();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('counts right across a bucket that is cut in two', async () => {
    const results = range(MAX_BUCKET_SIZE - 2).map((index) => ({
      id: `p${index}`,
      score: index >> 3,
      atMs: index,
    }));
    const rungOf = ({ id, score, atMs }) => ({
      cost: -score,
      score,
      match_id: `${id} ${atMs}`,
      finished_at: atMs,
    });
    for (let from = 0; from < results.length; from += 2000) {
      const some = results.slice(from, from + 2000);
      const players = some.map(({ id }) => ({
        id,
        name: id,
        bot: 0,
        banned: 0,
        created_at: 0,
        seen_at: 0,
      }));
      const rungs = some.map((result) => {
        const { cost: _, ...rung } = rungOf(result);
        return {
          ...rung,
          ladder: 'b',
          player_id: result.id,
          sort_key: sortKeyOf(rungOf(result), result.id),
        };
      });
      await db.insertInto('players').values(players).execute();
      await db.insertInto('rungs').values(rungs).execute();
    }
    await db
      .insertInto('flights')
      .values({ ladder: 'b', from_key: '', size: results.length })
      .execute();
    const moves = [
      ['A', 511],
      ['B', 2000],
      ['C', 512],
      ['D', 0],
      ['p3', 900],
      ['p4097', 513],
    ];
    for (const [index, [id, score]] of moves.entries()) {
      results.push({ id, score, atMs: 10_000 + index });
      await setEntry(db, { id: 'b' }, id, rungOf(results.at(-1)));
    }
    const expected = plainBoard(results);
    expect(await db.selectFrom('flights').selectAll().execute()).toHaveLength(2);
    for (const offset of [0, 4075, 4096, 4100, expected.length - 10]) {
      expect(lines((await page({ offset })).entries)).toEqual(expected.slice(offset, offset + 50));
    }
    for (const [playerId] of moves) {
      const { you } = await page({ playerId });
      expect(lines([you])).toEqual(expected.filter((line) => line.includes(` ${playerId} `)));
    }
  });

  it('puts each finish in one day when the clocks change, and when the zone does', async () => {
    // Paris moves its clocks on Sunday 29 March 2026, so that day has 23 hours.
    const [start, end] = ['2026-03-28T23:00:00Z', '2026-03-29T22:00:00Z'].map(Date.parse);
    await store.useTimeZone('Europe/Paris', 0);
    await commit(
      ...[
        ['A', start - 1],
        ['B', start],
        ['C', end - 1],
        ['D', end],
      ].map(([id, atMs]) => finished(id, 1, atMs)),
    );
    const inDay = async (atMs) =>
      (await page({ period: 'day', atMs })).entries.map(({ player }) => player.id).join('');
    expect(await Promise.all([start - 1, start, end, end + 2 * DAY_MS].map(inDay))).toEqual([
      'A',
      'BC',
      'D',
      '',
    ]);
    await store.useTimeZone('UTC', end);
    expect(await inDay(end)).toBe('CD');
  });

  it.each([
    ['points', 294],
    ['time', 10],
  ])('knows a best in %s from before the last 100 runs', async (scoring, earlierBest) => {
    const runs = [294, 10, ...range(100).map(() => 38)].map((score, index) =>
      finished('A', score, index + 1, { scoring }),
    );
    await commit(...runs.slice(0, 100));
    expect((await store.progress('A', 'b')).earlierBest).toBe(null);
    await commit(...runs.slice(100));
    expect((await store.progress('A', 'b')).earlierBest).toBe(earlierBest);
  });

  it('adds up a day across games by rank, and counts a streak up to yesterday', async () => {
    const on = (board, id, points, daily = '2026-01-02') =>
      finished(id, points, 1, { board, daily });
    await commit(
      on('x', 'A', 9),
      on('x', 'B', 5),
      on('y', 'B', 3),
      on('y', 'C', 3),
      on('x', 'D', 99, '2026-01-01'),
    );
    const boards = [
      { id: 'x', game: 'snake' },
      { id: 'y', game: 'maze' },
    ];
    const table = await store.dailyTable({
      boards,
      days: ['2026-01-02'],
      limit: 2,
      offset: 0,
      playerId: 'C',
    });
    expect(table).toMatchObject({
      entries: [
        { rank: 1, player: { id: 'B' }, points: { snake: 50, maze: 100 } },
        { rank: 2, total: 100 },
      ],
      you: { rank: 2, total: 100 },
      total: 3,
    });
    const offsetOf = async (playerId) =>
      (await store.dailyTable({ boards, days: ['2026-01-02'], limit: 1, offset: 0, playerId }))
        .yourOffset;
    expect([await offsetOf('A'), await offsetOf('C'), await offsetOf('D')]).toEqual([1, 2, null]);
    for (const day of ['2025-12-29', '2025-12-31', '2026-01-01'])
      await store.claimDaily({ playerId: 'A', game: 'g', day }, 'CODE');
    expect(
      await Promise.all(['01', '02', '03'].map((day) => store.streak('A', `2026-01-${day}`))),
    ).toEqual([2, 2, 0]);
  });
});
