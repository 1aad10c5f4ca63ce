import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { openStore } from '../../server/store/store.ts';
import { batchOf, finished } from '../support/server/batches.ts';
import { startPostgres } from '../support/services/postgres.ts';
import { postgresPath } from '../support/services/programs.ts';

describe.skipIf(!postgresPath)('leases', () => {
  let postgres, store;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.stop());
  beforeEach(async () => {
    const url = await postgres.newDatabase();
    const stores = await Promise.all([1, 2, 3].map(() => openStore({ url, isShared: true })));
    store = stores.pop();
    await Promise.all(stores.map((other) => other.close()));
    await store.addPlayer({ id: 'A', name: 'A' }, 'hash', 0);
    for (const node of ['one', 'two'])
      await store.enlistNode({ node, clockMs: 0, leaseMs: 60_000 });
  });
  afterEach(() => store.close());

  const timeline = { originMs: 0, fromTick: 0, countdownMs: 0, stop: null };
  const room = (code) => ({
    code,
    game: 'g',
    mode: 'm',
    seats: [],
    matchId: code,
    timeline,
    parked: false,
  });

  /** A room's record and its match's result, each under the fence given. */
  function write(node, fences, clockMs = 0) {
    const codes = Object.keys(fences);
    const batch = batchOf({
      clockMs,
      rooms: codes.map(room),
      finished: codes.map((code) => finished('A', 1, 1, { id: `${code}${clockMs}` })),
      roomOfMatch: new Map(codes.map((code) => [`${code}${clockMs}`, code])),
    });
    return store.commitFenced(batch, node, new Map(Object.entries(fences)));
  }

  async function lapse(node) {
    await store.renewNode({ node, clockMs: 9000, leaseMs: -1 });
    return store.retireLapsedNodes();
  }

  it('give a room to one of several who ask at once, and none to a retired process', async () => {
    await write('one', { X: await store.leaseNewRoom('one', 'X') });
    expect([await store.leaseStoredRoom('two', 'X'), await store.leaseNewRoom('two', 'X')]).toEqual(
      [undefined, undefined],
    );
    await store.enlistNode({ node: 'three', clockMs: 0, leaseMs: 60_000 });
    expect(await lapse('one')).toEqual(['one']);
    const fences = await Promise.all(
      ['one', 'two', 'three'].map((node) => store.leaseStoredRoom(node, 'X')),
    );
    expect([fences[0], fences.filter(Boolean), await store.leaseNewRoom('one', 'Y')]).toEqual([
      undefined,
      [3],
      undefined,
    ]);
  });

  it('let a stale fence write nothing, and the rest of its batch everything', async () => {
    const stale = await store.leaseNewRoom('one', 'X');
    await write('one', { X: stale });
    await lapse('one');
    await store.enlistNode({ node: 'one', clockMs: 0, leaseMs: 60_000 });
    await store.leaseStoredRoom('one', 'X');
    expect(await write('one', { X: stale, Y: await store.leaseNewRoom('one', 'Y') }, 5)).toEqual([
      'X',
    ]);
    expect([await store.replay('X5'), await store.replay('Y5')]).toEqual([
      undefined,
      expect.any(String),
    ]);
  });

  it('forget a room that a server on its own has closed since', async () => {
    await write('one', { X: await store.leaseNewRoom('one', 'X') });
    await store.retireNode('one');
    await store.commit(batchOf({ closedRooms: ['X'] }));
    await store.enlistNode({ node: 'three', clockMs: 0, leaseMs: 60_000 });
    expect(await store.ownerOf('X')).toBeUndefined();
  });

  it('stop a dead process’s match at its last write, by its own clock', async () => {
    await write('one', { X: await store.leaseNewRoom('one', 'X') }, 2000);
    await store.leaseNewRoom('one', 'UNWRITTEN');
    await lapse('one');
    expect(JSON.parse((await store.room('X')).record).timeline).toMatchObject({
      fromTick: 120,
      stop: 'restart',
    });
    expect(await store.census()).toEqual({ nodes: ['two'], orphans: ['X'] });
  });
});
