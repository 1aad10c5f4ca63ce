import { setTimeout } from 'node:timers/promises';
import SQLite from 'better-sqlite3';
import type { Client } from 'pg';
import type { DatabaseLocation } from './database.ts';
import { plainError } from './faults.ts';

// Outside a cluster, two servers on one database would both carry on the same matches. These locks
// are the operating system's and PostgreSQL's, so they end with the process however it ends.

const IN_USE = 'another Gridhall server is using it; stop that one first';
/** Long enough for the lock of a server that has just been killed to go. */
const WAIT_MS = 1000;
/** More than it takes for this server's own broken connection to be noticed. */
const MAX_REFUSALS = 10;
const HEARTBEAT_MS = 3000;
/** After this long without a heartbeat, each end takes the other for gone. */
const SILENCE_MS = 10_000;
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

/**
 * A transaction holds this lock, because behind a pooler a session is shared with other clients. It
 * has no snapshot and writes nothing, so it keeps no rows from being vacuumed.
 */
async function lockPostgres(url: string, isShared = false): Promise<void> {
  const { connectPostgres } = await import('./postgres-connection.ts');
  const { client } = await connectPostgres(url, SILENCE_MS);
  try {
    await client.query(`
      begin isolation level read committed;
      set local lock_timeout = ${WAIT_MS};
      set local idle_in_transaction_session_timeout = ${SILENCE_MS};
      select pg_advisory_xact_lock${isShared ? '_shared' : ''}(${ADVISORY_LOCK})`);
  } catch (error) {
    await client.end();
    throw plainError(error).code === LOCK_NOT_AVAILABLE ? new Error(IN_USE) : error;
  }
  client.once('end', () => void lockAgain(url, isShared));
  void keepAlive(client).catch(() => client.end());
}

async function keepAlive(client: Client): Promise<never> {
  for (;;) {
    await setTimeout(HEARTBEAT_MS);
    await client.query('select 1');
  }
}

/** After a restart of PostgreSQL. If another server got there first, the rejection ends this one. */
async function lockAgain(url: string, isShared: boolean): Promise<void> {
  for (let refusals = 0; ;) {
    await setTimeout(WAIT_MS);
    try {
      await lockPostgres(url, isShared);
      return;
    } catch (error) {
      if (error instanceof Error && error.message === IN_USE && ++refusals === MAX_REFUSALS)
        throw error;
    }
  }
}
