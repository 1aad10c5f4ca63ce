import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BuiltServer, temporaryFolder } from '../../support/server/built-server.ts';
import { Abuser } from './abuser.ts';
import { ABUSES, floodWithMessages, floodWithRequests } from './abuses.ts';
import { writeLongMatch } from './long-match.ts';

const SECONDS = Number(process.env.SECONDS_EACH ?? 20);
/** Another release's `dist/server/main.js`, to measure that one. */
const main = process.env.MAIN;

const ROWS = {
  'Nobody does any harm': async () => () => undefined,
  ...ABUSES,
  'Every other message, 100 times a second': floodWithMessages,
  'Every route, 30 requests at once': floodWithRequests,
};

const seeded = temporaryFolder();
const table = {};
let quietPace;

beforeAll(() => writeLongMatch(join(seeded.path, 'gridhall.db')));
afterAll(() => {
  seeded.remove();
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, ${SECONDS} s each`,
  );
  console.table(table);
});

/** Without the write-ahead log, which is used again and has a limit of its own. */
function megabytesIn(folder) {
  const db = new Database(join(folder, 'gridhall.db'), { readonly: true });
  const [pages, bytes] = ['page_count', 'page_size'].map((name) =>
    db.pragma(name, { simple: true }),
  );
  db.close();
  return (pages * bytes) / 1e6;
}
const peakMegabytesOf = (pid) =>
  Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000);

it.each(Object.entries(ROWS))(
  '%s',
  async (name, setUp) => {
    const server = new BuiltServer();
    const folder = server.folder.path;
    server.options = { main };
    server.settings = { DATA_DIR: folder, NODE_OPTIONS: '--max-old-space-size=256' };
    copyFileSync(join(seeded.path, 'gridhall.db'), join(folder, 'gridhall.db'));
    await server.run();
    const abuser = new Abuser(server.url);
    const bystander = new Worker(new URL('bystander.js', import.meta.url), {
      workerData: { url: server.url },
    });
    onTestFinished(async () => {
      abuser.stop();
      await Promise.all([bystander.terminate(), server.remove()]);
    });
    const report = async () => {
      bystander.postMessage('report');
      return (await once(bystander, 'message'))[0];
    };
    const [harm] = await Promise.all([setUp(abuser, SECONDS), once(bystander, 'message')]);

    await report();
    const [startMb, bytesBefore] = [megabytesIn(folder), abuser.bytes];
    void harm();
    await setTimeout(SECONDS * 500);
    const halfwayMb = megabytesIn(folder);
    await setTimeout(SECONDS * 500);
    const [seen, endMb] = [await report(), megabytesIn(folder)];
    const { child } = server.process;
    expect(child.exitCode ?? child.signalCode, 'the server lives').toBeNull();
    const [peakMb, stoppingAtMs] = [peakMegabytesOf(child.pid), performance.now()];
    const { code } = await server.stop();

    quietPace ??= seen.pieces;
    const row = (table[name] = {
      'gap ms': Math.round(seen.gapMs),
      'bot %': Math.round((100 * seen.pieces) / quietPace),
      'hint ms': Math.round(seen.hintMs),
      'room ms': Math.round(seen.roomMs),
      'script ms': Math.round(seen.scriptMs),
      'peak MB': peakMb,
      'first MB': Number((halfwayMb - startMb).toFixed(1)),
      'MB/min': Number((((endMb - halfwayMb) * 120) / SECONDS).toFixed(1)),
      'stop ms': Math.round(performance.now() - stoppingAtMs),
      'sent MB/s': Number(((abuser.bytes - bytesBefore) / 1e6 / SECONDS).toFixed(1)),
    });
    expect.soft([seen.failures, code]).toEqual([[], 0]);
    expect.soft(row['gap ms']).toBeLessThan(150);
    expect.soft(row['bot %']).toBeGreaterThanOrEqual(90);
    for (const probe of ['hint ms', 'room ms', 'script ms'])
      expect.soft(row[probe], probe).toBeLessThan(1000);
    expect.soft(row['MB/min']).toBeLessThanOrEqual(5);
    expect.soft(row['stop ms']).toBeLessThan(5000);
  },
  (SECONDS + 120) * 1000,
);
