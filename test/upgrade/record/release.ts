import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { startServer, temporaryFolder } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { startPostgres } from '../../support/services/postgres.ts';
import { postgresPath } from '../../support/services/programs.ts';
import { copyOf, runCommand } from '../releases.ts';
import { ask } from '../scenes.ts';
import { BROWSER_STORAGE } from './browser-settings.ts';
import { runsOf, settingsOf, usageOf } from './commands.ts';
import { cookieIn, playGames } from './games.ts';

const PRIVATE = { JOIN_PASSWORD: 'open sesame', METRICS_TOKEN: 'scraper' };

/** Runs a built checkout as its users do. Its folder appears only once all of it is recorded. */
export async function recordRelease(checkout, release) {
  const build = { main: join(checkout, 'dist/server/main.js') };
  const draft = temporaryFolder();
  onTestFinished(draft.remove);
  const write = (name, value, indent = 2) =>
    writeFileSync(join(draft.path, `${name}.json`), `${JSON.stringify(value, null, indent)}\n`);

  const closed = await startServer(PRIVATE, build);
  const password = PRIVATE.JOIN_PASSWORD;
  const admitted = await new JsonClient(closed.url).request('POST', 'api/pass', { password });
  const insider = new JsonClient(closed.url, admitted.body.pass);
  write('openapi-private', await ask(insider, 'GET', 'api/openapi.json'), 0);
  await closed.stop();

  const server = await startServer({ DATA_DIR: closed.folder.path }, build);
  const stranger = new JsonClient(server.url);
  write('openapi', await ask(stranger, 'GET', 'api/openapi.json'), 0);
  write('leaderboards', await ask(stranger, 'GET', 'api/leaderboards'), 0);
  const { facts, sessions } = await playGames(server);
  expect((await server.stop()).code).toBe(0);
  write('database', { writtenAt: new Date().toISOString(), ...facts }, 0);
  write('cookies', { sessions, pass: { settings: PRIVATE, cookie: cookieIn(admitted) } });

  const database = join(draft.path, 'gridhall.db');
  shrink(join(closed.folder.path, 'gridhall.db'), database);
  writeFileSync(join(draft.path, 'postgres.sql'), await dumpOf(database, build));
  write('usage', await usageOf(build));
  write('runs', await runsOf(checkout, build, database, facts));
  write('settings', await settingsOf(checkout));
  write('browser', BROWSER_STORAGE);
  cpSync(draft.path, release.pathOf('.'), { recursive: true });
}

function shrink(from, to) {
  const db = new SQLite(from);
  db.pragma('page_size = 512');
  db.prepare('vacuum into ?').run(to);
  db.close();
}

/** The same data in the tables that the release makes in PostgreSQL, as SQL for any of its versions. */
async function dumpOf(database, build) {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const url = await postgres.newDatabase();
  const settings = { ...copyOf(database).settings, DATABASE_URL: url };
  const copied = await runCommand({ args: ['admin', 'copy-to-postgres'] }, settings, build);
  expect(copied.code, copied.stderr).toBe(0);
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=100'];
  const dump = execFileSync(join(postgresPath, 'pg_dump'), [...flags, url], { encoding: 'utf8' });
  return dump.replace(/^((--|\\|SET ).*)?\n/gm, '');
}
