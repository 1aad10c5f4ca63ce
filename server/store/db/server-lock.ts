import { setTimeout } from 'node:timers/promises';
import SQLite from 'better-sqlite3';
import type { DatabaseLocation } from './database.ts';

// Outside a cluster, two servers on one database would both carry on the same matches. These locks
// are the operating system's and PostgreSQL's, so they end with the process however it ends.

const IN_USE = 'another Gridhall server is using it; stop that one first';
/** Long enough for the lock of a server that has just been killed to go. */
const WAIT_MS = 1000;
/** More than it takes for this server's own broken connection to be noticed. */
const MAX_REFUSALS = 10;
const ADVISORY_LOCK = 0x67726964;
const LOCK_NOT_AVAILABLE = '55P03';

/** A lock whose holder was garbage collected would be let go. */
const held = new Set<SQLite.Database>();

export async function lockDatabase(location: DatabaseLocation): Promise<void> {
  if ('file' in location) lockFile(`${location.file}-lock`);
  else await lockPostgres(location.url, location.isShared);
}

/** A file of its own, so that `admin` and `backup` can still open the database. */
function lockFile(path: string): void {
  const lock = new SQLite(path, { timeout: WAIT_MS });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    const isBusy = error instanceof SQLite.SqliteError && error.code === 'SQLITE_BUSY';
    throw isBusy ? new Error(IN_USE) : error;
  }
  held.add(lock);
}

async function lockPostgres(connectionString: string, isShared = false): Promise<void> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: 5000,
    lock_timeout: WAIT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // So that the lock of a server whose machine has vanished goes within seconds.
    options: '-c tcp_keepalives_idle=5 -c tcp_keepalives_interval=1 -c tcp_keepalives_count=5',
  });
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`select pg_advisory_lock${isShared ? '_shared' : ''}($1)`, [ADVISORY_LOCK]);
  } catch (error) {
    await client.end();
    const isBusy = error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE;
    throw isBusy ? new Error(IN_USE) : error;
  }
  client.once('end', () => void lockAgain(connectionString, isShared));
}

/** After a restart of PostgreSQL. If another server got there first, the rejection ends this one. */
async function lockAgain(connectionString: string, isShared: boolean): Promise<void> {
  for (let refusals = 0; ;) {
    await setTimeout(WAIT_MS);
    try {
      await lockPostgres(connectionString, isShared);
      return;
    } catch (error) {
      if (error instanceof Error && error.message === IN_USE && ++refusals === MAX_REFUSALS)
        throw error;
    }
  }
}
