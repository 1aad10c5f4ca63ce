import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { temporaryFolder } from '../server/built-server.ts';
import { freePort } from './free-port.ts';
import { postgresPath } from './programs.ts';

/** PostgreSQL and PgBouncer refuse to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A real PostgreSQL of the test's own, in a temporary folder and on a free loopback port. */
export async function startPostgres() {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o777);
  const data = join(folder.path, 'data');
  const port = await freePort();
  const run = (program, ...args) =>
    execFileSync(join(postgresPath, program), ['-D', data, ...args], {
      ...UNPRIVILEGED,
      cwd: folder.path,
      stdio: 'ignore',
    });
  run('initdb', '-A', 'trust', '-U', 'test', '-E', 'UTF8', '--locale=C', '--no-sync');
  const start = () =>
    run('pg_ctl', '-w', '-o', `-h 127.0.0.1 -p ${port} -k "" -c fsync=off`, 'start');
  const crash = () => run('pg_ctl', '-m', 'immediate', 'stop');
  start();

  const urlOf = (name) => `postgres://test@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    port,
    async newDatabase() {
      const name = `gridhall_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    start,
    crash,
    stop() {
      crash();
      folder.remove();
    },
  };
}
