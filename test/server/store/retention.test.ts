import { expect, it } from 'vitest';
import { DAY_MS } from '../../../server/time/calendar.ts';
import { range } from '../../../shared/range.ts';
import { batchOf, contest, finished, lines } from '../../support/server/batches.ts';
import { onEachDatabase } from '../../support/server/each-database.ts';

onEachDatabase((onOpen) => {
  let store, db;
  onOpen((opened) => ({ store, db } = opened));

  const LATER = 40 * DAY_MS;
  const commit = (...matches) => store.commit(batchOf({ finished: matches }));
  const column = async (table, name) =>
    (await db.selectFrom(table).select(name).orderBy(name).execute()).map((row) => row[name]);
  const board = async () =>
    lines(
      (await store.leaderboard({ board: 'b', span: { period: 'all' }, limit: 9, offset: 0 }))
        .entries,
    );

  it('keeps the replays behind rows, and lets others expire though their results stay', async () => {
    await commit(
      finished('A', 5, 1, { id: 'beaten' }),
      finished('A', 9, 2, { id: 'best' }),
      finished('A', 1, 3, { id: 'daily', board: 'd', daily: '1970-01-01' }),
      finished('A', 2, LATER, { id: 'monthly' }),
      finished('A', 1, LATER, { id: 'recent' }),
      finished('B', 1, 4, { id: 'unranked', board: null }),
    );
    await store.dropEndedRankings(LATER);
    await store.expireReplays(LATER - DAY_MS, LATER);
    expect(await column('replays', 'match_id')).toEqual(['best', 'daily', 'monthly', 'recent']);
    expect(await store.matchSummary('beaten', '')).toMatchObject({
      replay: 'expired',
      standings: [{ score: 5 }],
    });

    await store.removeResult('best', 'A', LATER);
    expect(await board()).toEqual(['1 A 2']);
    await store.expireReplays(LATER + 1, LATER + 2);
    expect(await column('replays', 'match_id')).toEqual(['daily', 'monthly']);
  });

  it('works through a backlog in batches', async () => {
    await commit(...range(250).map((atMs) => finished('A', 1, atMs, { board: null })));
    expect([
      await store.expireReplays(LATER, LATER),
      await store.expireReplays(LATER, LATER),
    ]).toEqual([true, false]);
    expect(await column('replays', 'match_id')).toEqual([]);
  });

  it('forgets only the guests who have been away and have nothing here', async () => {
    await commit(finished('A', 1, 1));
    await store.setPassword('B', 'hash');
    await store.setBanned('C', true, 0);
    await store.noteSeen('D', LATER);
    const listing = { id: 'p', mode: 'm', options: {}, savedAt: '1970-01-01', note: null };
    await store.keepPuzzle({ playerId: 'E', game: 'g', name: 'Mine' }, listing);
    const parked = {
      code: 'X',
      game: 'g',
      mode: 'm',
      matchId: null,
      parked: true,
      timeline: {},
      seats: [{ id: 'F' }],
    };
    await store.commit(batchOf({ rooms: [parked] }));
    await store.expireGuests(LATER - DAY_MS, new Set('G'));
    expect((await column('players', 'id')).join('')).toBe('ABCDEFG');
    expect((await column('tokens', 'player_id')).join('')).toBe('ACDEFG');
  });

  it('deletes a player from every table, and their name from the matches of others', async () => {
    await store.renamePlayer('A', 'Zoë');
    await store.setPassword('A', 'hash', 'hash of A');
    await store.claimDaily({ playerId: 'A', game: 'g', day: '1970-01-01' }, 'X');
    const named = (match) =>
      JSON.parse(JSON.stringify(match).replaceAll('"name":"A"', '"name":"Zoë"'));
    await commit(...[finished('A', 9, 1), finished('B', 5, 2), contest('A B', 3)].map(named));
    await store.deletePlayer('A', []);
    await commit(named(contest('A C', 4)));

    const rows = [];
    for (const { name } of await db.introspection.getTables())
      rows.push(...(await db.selectFrom(name).selectAll().execute()));
    expect(rows.filter((row) => row.player_id === 'A' || /zoë/i.test(JSON.stringify(row)))).toEqual(
      [],
    );
    expect([await board(), (await column('replays', 'match_id')).length]).toEqual([['1 B 5'], 3]);
  });

  it('deletes a player from a match that is stored while they are being deleted', async () => {
    await commit(...range(20).map((at) => finished('A', 1, at)));
    const deleting = store.deletePlayer('A', []);
    while ((await store.countMatches('A')) === 20);
    await commit(finished('A', 1, 20));
    await deleting;
    expect(await column('replays', 'match_id')).toEqual([]);
  });
});
