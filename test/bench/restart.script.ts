import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { newId, newRoomCode } from '../../server/random-ids.ts';
import { Policy } from '../../server/rooms/people/policy.ts';
import { Tally } from '../../server/rooms/people/tally.ts';
import { openStore } from '../../server/store/store.ts';
import { hashToken } from '../../server/tokens.ts';
import { msToTicks, ticksToMs } from '../../shared/match/time.ts';
import { setOff } from '../../shared/protocol/timeline.ts';
import { range } from '../../shared/range.ts';
import { batchOf } from '../support/server/batches.ts';
import { BuiltServer, temporaryFolder } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { BUILDS } from './builds.ts';
import { longMatches } from './long-matches.ts';
import { cpuMicros, describeMachine, mediansOf } from './measure.ts';

const MATCHES = 250;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
/** A little under ten minutes, which is as long as an arena can last. */
const LAST_TICK = msToTicks(595_000);
const FLUSH_TICKS = msToTicks(500);

/** A room of its own, with players of its own, for a copy of a match. */
function roomFor({ header, log }) {
  const players = header.players.map(({ name }) => ({ id: newId(), name }));
  const matchId = newId();
  const { game, mode, options } = header;
  const record = {
    ...{ code: newRoomCode(), game, mode, options, matchId, timeline: setOff(0, 0, 0) },
    ...{ host: players[0], seats: players, ready: [], vacated: [] },
    ...{ startsByItself: false, parked: false },
    ...{ policy: new Policy().record, tally: new Tally().record },
  };
  return { record, header: { ...header, id: matchId, players }, log: [...log], written: 0 };
}

/** Leaves the database as a server would that was killed: one write for each half second. */
async function writeJournal(file, rooms) {
  const store = await openStore({ file });
  for (const player of rooms.flatMap(({ record }) => record.seats)) {
    await store.addPlayer(player, hashToken(player.id), Date.now());
  }
  const recordings = rooms.map(({ header }) => ({ header, log: [] }));
  await store.commit(batchOf({ rooms: rooms.map(({ record }) => record), recordings }));
  let rows = 0;
  for (let tick = FLUSH_TICKS; tick <= LAST_TICK; tick += FLUSH_TICKS) {
    const entries = rooms.flatMap((room) => {
      const { header, log, written: position } = room;
      while (log[room.written]?.[0] <= tick) room.written++;
      const entries = log.slice(position, room.written);
      return entries.length > 0 ? { matchId: header.id, position, entries } : [];
    });
    await store.commit(batchOf({ clockMs: ticksToMs(tick), entries }));
    rows += entries.length;
  }
  await store.close();
  return rows;
}

/** Everyone comes back as the bundled client does, and finds their match with nothing lost. */
async function comeBack(url, { code, seats, matchId }) {
  const returns = seats.map(async ({ id: token }) => {
    const socket = Object.assign(new JsonClient(url), { token }).connect(code, '&format=binary');
    const { match } = await socket.until('room');
    expect(match.id).toBe(matchId);
    expect(match.fromTick).toBeGreaterThanOrEqual(LAST_TICK);
  });
  await Promise.all(returns);
}

async function timeRestart(build, file, rooms) {
  const server = new BuiltServer();
  server.options = build;
  server.settings = { DATA_DIR: server.folder.path, RATE_LIMIT: 'off' };
  copyFileSync(file, join(server.folder.path, 'gridhall.db'));
  const startMs = performance.now();
  const seconds = () => (performance.now() - startMs) / 1000;
  try {
    await server.run();
    expect(await new JsonClient(server.url).get('healthz')).toEqual({ status: 'ok' });
    const healthy = seconds();
    await Promise.all(rooms.map(({ record }) => comeBack(server.url, record)));
    const cpu = cpuMicros(server.process.child.pid) / 1e6;
    return { 'healthy, s': healthy, 'all playable, s': seconds(), 'CPU, s': cpu };
  } finally {
    await server.remove();
  }
}

it(`takes up ${MATCHES} ten-minute matches`, { timeout: 20 * 60_000 }, async () => {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'gridhall.db');
  const played = range(3).flatMap((seed) => longMatches(LAST_TICK, seed));
  expect(played.filter((match) => match.over)).toEqual([]);
  const rooms = range(MATCHES).map((index) => roomFor(played[index % played.length]));
  const rows = await writeJournal(file, rooms);
  const entries = rooms.reduce((sum, { written }) => sum + written, 0);
  const players = rooms.flatMap(({ record }) => record.seats).length;
  console.log(describeMachine());
  console.log(`${MATCHES} matches, ${players} players, ${entries} entries in ${rows} rows`);

  const runs = { baseline: [], now: [] };
  for (const _ of range(ROUNDS)) {
    for (const [name, build] of Object.entries(BUILDS))
      runs[name].push(await timeRestart(build, file, rooms));
  }
  const [baseline, now] = [runs.baseline, runs.now].map(mediansOf);
  console.table({ baseline, now });
  expect(now['all playable, s']).toBeLessThan(baseline['all playable, s']);
});
