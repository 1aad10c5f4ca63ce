import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { WORKLOADS } from '../../server/games/workloads.ts';
import { Crowd, planRooms } from '../../server/load/crowd.ts';
import { openStore } from '../../server/store/store.ts';
import { range } from '../../shared/range.ts';
import { openRace } from '../cluster/racer.ts';
import { TestCluster } from '../cluster/test-cluster.ts';
import { batchOf, finished } from '../support/server/batches.ts';
import { fillCrowd } from './contenders.ts';
import { cpuMicros, describeMachine, watch } from './measure.ts';

const PLAYERS = 1000;
const SLOW = { timeout: 10 * 60_000 };

async function startCluster(size) {
  const cluster = await TestCluster.start(size, { RATE_LIMIT: 'off' });
  const db = new pg.Client(cluster.settings.DATABASE_URL);
  await db.connect();
  onTestFinished(() => db.end().then(() => cluster.remove()));
  return { cluster, ask: async (text) => (await db.query(text)).rows };
}

it.each([
  ['local', 0],
  ['relayed', 1],
])('the cost of %s players', SLOW, async (kind, holder) => {
  const { cluster, ask } = await startCluster(2);
  const urls = cluster.servers.map(({ url }) => new URL(url));
  const crowd = new Crowd(urls[0], urls[holder]);
  const sockets = await fillCrowd(crowd, planRooms([WORKLOADS.snake], PLAYERS));
  const [{ data_directory: folder }] = await ask('show data_directory');
  const postmaster = parseInt(readFileSync(`${folder}/postmaster.pid`, 'utf8'));
  const children = () =>
    readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, 'utf8').trim().split(' ');
  const figures = await watch(sockets, async () => {
    const [counts] =
      await ask(`select pg_current_wal_lsn() - '0/0' as wal, (select count(*) from journal) as rows,
      pg_snapshot_xmax(pg_current_snapshot())::text as commits`);
    return {
      'owner CPU µs': cpuMicros(cluster.servers[0].process.child.pid),
      'other CPU µs': cpuMicros(cluster.servers[1].process.child.pid),
      'Redis CPU µs': cpuMicros(cluster.redis.pid),
      'PostgreSQL CPU µs': [postmaster, ...children()].reduce(
        (sum, pid) => sum + cpuMicros(pid),
        0,
      ),
      'WAL bytes': counts.wal,
      'journal rows': counts.rows,
      'writing transactions': counts.commits,
    };
  });
  console.log(`${PLAYERS} ${kind} players in snake arenas, each second; ${describeMachine()}`);
  console.table(
    Object.fromEntries(
      Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))]),
    ),
  );
  expect([...crowd.meter.problems.keys()]).toEqual([]);
  crowd.leave();
});

it('how fast results are stored', SLOW, async () => {
  const { cluster } = await startCluster(0);
  const store = await openStore({ url: cluster.settings.DATABASE_URL });
  for (const index of range(PLAYERS))
    await store.addPlayer({ id: `p${index}`, name: 'p' }, `${index}`, 0);
  const startMs = performance.now();
  for (const index of range(PLAYERS))
    await store.commit(batchOf({ finished: [finished(`p${index}`, index, Date.now())] }));
  console.log(
    `A ranked result holds the boards' lock for ${((performance.now() - startMs) / PLAYERS).toFixed(1)} ms`,
  );
  expect((await store.ownRows('p0', ['b']))[0].total).toBe(PLAYERS);
  await store.close();
});

it.each(['SIGTERM', 'SIGKILL'])('how soon a match moves after %s', SLOW, async (signal) => {
  const { cluster } = await startCluster(3);
  const racers = await openRace(cluster);
  onTestFinished(() => racers.forEach((racer) => racer.stop()));
  const until = (condition) =>
    expect.poll(() => racers.every(condition), { interval: 5, timeout: 60_000 }).toBe(true);
  await until(({ room }) => room?.seats.length === 4);
  racers[0].socket.send({ type: 'start' });
  await until(({ room }) => room.phase === 'playing');
  // A process retires no other in its own first seconds.
  await setTimeout(3000);

  const startMs = performance.now();
  const since = () => ((performance.now() - startMs) / 1000).toFixed(2);
  void cluster.servers[0].stop(signal);
  await until(({ room }) => room?.phase === 'countdown');
  const moved = since();
  await until(({ room }) => room.phase === 'playing');
  console.log(`After ${signal} all four were back in ${moved} s, and playing in ${since()} s`);
});
