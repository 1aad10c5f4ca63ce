import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { pathToFileURL } from 'node:url';
import SQLite from 'better-sqlite3';
import { MAX_BUCKET_SIZE, sortKeyOf } from '../../server/store/leaderboards/rank-index.ts';
import { openThreadedStore } from '../../server/store/threaded-store.ts';
import { MODES } from '../../shared/games/registry.ts';
import { listLeaderboards } from '../../shared/ranking/leaderboards.ts';
import { range } from '../../shared/range.ts';
import { randomFrom } from '../support/games/matches.ts';
import { batchOf, finished } from '../support/server/batches.ts';

const SIZES = [100_000, 1_000_000];
const ROUNDS = 1000;
const CLUB_SIZE = 200;
const BUCKET_SIZE = MAX_BUCKET_SIZE - 100;
const BOARDS = listLeaderboards(MODES).filter(({ daily }) => !daily);
const MAIN_BOARDS = BOARDS.filter(({ main }) => main);
const WORKER = pathToFileURL('dist/server/store-worker.js');

const random = randomFrom('benchmark');
const idOf = (index) => ((index * 2_654_435_761) % 2 ** 32).toString(16).padStart(20, '0');
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** One result for each player, which is the most rows that so many results can give. Buckets are as full as they get. */
function fill(file, size) {
  const db = new SQLite(file);
  const addPlayer = db.prepare('insert into players values (?, ?, 0, 0, 0, 0)');
  const addResult = db.prepare("insert into results values (?, 0, ?, 1, ?, ?, 'b', null, ?)");
  const addEntry = db.prepare("insert into rungs values ('b', ?, ?, ?, ?, ?)");
  const addBucket = db.prepare("insert into flights values ('b', ?, ?, null)");
  const addMember = db.prepare(
    "insert into club_members values ('c', ?, 'member', 0, null, null, null)",
  );
  db.transaction(() => {
    const keys = range(size).map((index) => {
      const [id, score] = [idOf(index), 10 * (random.below(2000) + random.below(2000))];
      const key = sortKeyOf({ cost: -score, finished_at: index }, id);
      addPlayer.run(id, `player ${index}`);
      addResult.run(id, id, score, -score, index);
      addEntry.run(key, id, score, id, index);
      return key;
    });
    for (const index of range(CLUB_SIZE))
      addMember.run(idOf(Math.floor((index * size) / CLUB_SIZE)));
    keys.sort();
    for (let at = 0; at < size; at += BUCKET_SIZE)
      addBucket.run(at ? keys[at] : '', Math.min(BUCKET_SIZE, size - at));
  })();
  db.close();
}

/** As many results again, spread over the main boards, with each player on all of them. */
function fillMainBoards(file, size) {
  const db = new SQLite(file);
  const addResult = db.prepare('insert into results values (?, 0, ?, 1, ?, ?, ?, null, ?)');
  const addEntry = db.prepare('insert into rungs values (?, ?, ?, ?, ?, ?)');
  const addBucket = db.prepare('insert into flights values (?, ?, ?, null)');
  const fillBoard = db.transaction(({ id: board, scoring, medals }, count) => {
    const keys = range(count).map((index) => {
      const [id, atMs, score] = [
        idOf(index),
        size + random.below(size),
        1 + random.below(2 * Math.max(medals.gold, medals.bronze)),
      ];
      const cost = scoring === 'time' ? score : -score;
      const key = sortKeyOf({ cost, finished_at: atMs }, id);
      addResult.run(board + id, id, score, cost, board, atMs);
      addEntry.run(board, key, id, score, board + id, atMs);
      return key;
    });
    keys.sort();
    for (let at = 0; at < count; at += BUCKET_SIZE)
      addBucket.run(board, at ? keys[at] : '', Math.min(BUCKET_SIZE, count - at));
  });
  for (const board of MAIN_BOARDS) fillBoard(board, Math.floor(size / MAIN_BOARDS.length));
  db.close();
}

const hallQuery = (size) => ({
  boards: BOARDS,
  viewerId: idOf(random.below(Math.floor(size / MAIN_BOARDS.length))),
});
const ask = (store, query) =>
  store.leaderboard({ board: 'b', span: { period: 'all' }, limit: 0, offset: 0, ...query });
const JOBS = {
  'top page': (store) => ask(store, { limit: 50 }),
  'page at any rank': (store, size) => ask(store, { limit: 50, offset: random.below(size) }),
  'own rank and around': (store, size) => ask(store, { playerId: idOf(random.below(size)) }),
  "a full club's top page": (store) => ask(store, { limit: 50, clubId: 'c', playerId: idOf(0) }),
  'the overview': (store, size) => store.hall(hallQuery(size)),
  Lately: (store, size) => store.lately(hallQuery(size)),
  'storing a result': (store, size) =>
    store.commit(
      batchOf({ finished: [finished(idOf(random.below(size)), random.below(40_000), Date.now())] }),
    ),
};

const folder = mkdtempSync(join(tmpdir(), 'gridhall-'));
const stores = [];
for (const size of SIZES) {
  const file = join(folder, `${size}.db`);
  stores.push(await openThreadedStore(WORKER, { file }));
  fill(file, size);
  fillMainBoards(file, size);
}

console.log(
  `${cpus()[0].model}, Node ${process.versions.node}; median (99th percentile) of ${ROUNDS}, in ms`,
);
const lateness = monitorEventLoopDelay({ resolution: 1 });
lateness.enable();
for (const [name, job] of Object.entries(JOBS)) {
  const times = SIZES.map(() => []);
  // The sizes take turns, so that a busy spell falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of SIZES.entries()) {
      const startMs = performance.now();
      await job(stores[index], size);
      times[index].push(performance.now() - startMs);
    }
  }
  const cells = SIZES.map(
    (size, index) =>
      `${size}: ${quantile(times[index], 0.5).toFixed(2)} (${quantile(times[index], 0.99).toFixed(2)})`,
  );
  const ratio = quantile(times[1], 0.5) / quantile(times[0], 0.5);
  console.log([name.padEnd(20), ...cells, `ratio ${ratio.toFixed(2)}`].join('\t'));
}
console.log(
  `A 1 ms timer on the asking thread came every ${(lateness.percentile(99) / 1e6).toFixed(1)} ms at the 99th percentile`,
);
rmSync(folder, { recursive: true });
process.exit();
