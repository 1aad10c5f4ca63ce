import { expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { Match } from '../../../../shared/match/match.ts';
import { findMode } from '../../../../shared/match/mode.ts';
import { dropInModes, namedIds, renameIn } from '../../../../shared/match/names.ts';
import { makeReplay, verifyReplay } from '../../../../shared/match/replay.ts';
import { NEVER } from '../../../../shared/match/time.ts';
import { standingsOf } from '../../../../shared/ranking/ranked-or-unranked.ts';
import { batchOf, finished } from '../../../support/server/batches.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';

const DROP_IN = dropInModes(MODES);

/** A stays to the end. B drops in and leaves, and C takes that seat. */
function arena() {
  const names = { game: 'snake', mode: 'arena' };
  const mode = findMode(MODES, names);
  const match = new Match(mode.rules, {
    ...{ id: 'arena', ...names, rulesVersion: mode.rules.version, options: {}, puzzle: null },
    ...{ seed: '0'.repeat(64), startedAt: new Date(0).toISOString() },
    players: [{ id: 'A', name: 'A' }],
  });
  match.append([1, 1, 'join', { id: 'B', name: 'Passer-by' }]);
  match.append([2, 1, 'resign']);
  match.append([3, 1, 'join', { id: 'C', name: 'C' }]);
  match.append([4, null, 'end']);
  match.runTo(NEVER);
  const replay = makeReplay(match, match.tick, standingsOf(mode, match));
  return { replay, scoring: 'points', contests: [], finishedAt: 1 };
}

onEachDatabase((onOpen) => {
  let store, db;
  onOpen((opened) => ({ store, db } = opened));

  const commit = (match) => store.commit(batchOf({ finished: [match] }));
  const file = async () =>
    (await db.selectFrom('replays').select('replay').executeTakeFirstOrThrow()).replay;
  const seatedNames = (replay) => {
    const { header, log } = verifyReplay(MODES, replay);
    const joiners = [...log].filter((entry) => entry[2] === 'join').map((entry) => entry[3]);
    return [...header.players, ...joiners].map(({ name }) => name);
  };

  it('gives today’s names when a match is read, and rewrites no replay', async () => {
    await commit(arena());
    const before = await file();
    await store.renamePlayer('A', 'Ann');
    await store.renamePlayer('B', 'Bob');
    await store.setBanned('C', true, 1);
    const summary = await store.matchSummary('arena', '');
    expect(summary.standings.map(({ player }) => player.name).sort()).toEqual(['Ann', '—']);
    expect(await store.matchesOf('A', { limit: 9, offset: 0 }, '')).toEqual([summary]);
    expect(await file()).toBe(before);

    const replay = JSON.parse(before);
    renameIn(replay, await store.namesOf(namedIds(replay)));
    expect(seatedNames(replay)).toEqual(['Ann', 'Bob', '—']);
  });

  it.each([
    ['deleted', '—', () => store.deletePlayer('B', DROP_IN)],
    ['renamed by the operator', 'Polite', () => store.imposeName('B', 'Polite', DROP_IN)],
  ])('takes the name of a player who is %s out of a seat that they lost', async (_, name, act) => {
    await commit(arena());
    await act();
    expect(seatedNames(JSON.parse(await file()))).toEqual(['A', name, 'C']);
  });

  it('does so for a match that ends after they were deleted', async () => {
    await store.deletePlayer('B', DROP_IN);
    await commit(arena());
    expect(seatedNames(JSON.parse(await file()))).toEqual(['A', '—', 'C']);
  });

  it('leaves nothing of a deleted player’s parked game', async () => {
    const seats = [{ id: 'A', name: 'A' }];
    const room = {
      code: 'X',
      game: 'g',
      mode: 'm',
      matchId: 'm',
      parked: true,
      timeline: {},
      seats,
    };
    const recording = { header: { id: 'm', players: seats }, log: [] };
    await store.commit(batchOf({ rooms: [room], recordings: [recording] }));
    await store.deletePlayer('A', DROP_IN);
    expect(await db.selectFrom('live_matches').selectAll().execute()).toEqual([]);
  });

  it('counts no run of a player who is deleted, banned or struck off as one to race', async () => {
    const match = finished('A', 5, 1, { id: 'race', scoring: 'time' });
    const [first] = match.replay.standings;
    match.replay.standings = [...'ABCD'].map((id, seat) => ({
      ...first,
      seat,
      player: { id, name: id },
    }));
    await commit(match);
    await store.deletePlayer('A', DROP_IN);
    await store.setBanned('B', true, 1);
    await store.removeResult('race', 'C', 1);
    expect((await store.matchSummary('race', '')).rankedIds).toEqual(['D']);
  });
});
