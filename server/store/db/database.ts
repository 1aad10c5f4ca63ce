import SQLite from 'better-sqlite3';
import {
  Kysely,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type Driver,
} from 'kysely';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './schema.ts';

/** `isShared` says that the servers of a cluster use it together. */
export type DatabaseLocation = { file: string } | { url: string; isShared?: boolean };

/** A frozen process must not hold its locks for as long as its lease lasts. */
const SHARED_IDLE_TRANSACTION_MS = 2000;

/** `lockWaitMs` is how long SQLite, and all that is queued behind it, waits for another process. */
export async function openDatabase(
  location: DatabaseLocation,
  lockWaitMs = 10_000,
): Promise<Database> {
  const dialect =
    'file' in location
      ? sqlite(location.file, lockWaitMs)
      : await postgres(location.url, location.isShared);
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** SQLite can change its schema inside a transaction, though Kysely assumes that it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** On a full disk SQLite rolls back by itself, and the error of a second rollback would hide the cause. */
class CarefulDriver extends SqliteDriver {
  constructor(private readonly database: SQLite.Database) {
    super({ database });
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

class Sqlite extends SqliteDialect {
  constructor(private readonly database: SQLite.Database) {
    super({ database });
  }

  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }

  override createDriver(): Driver {
    return new CarefulDriver(this.database);
  }
}

function sqlite(file: string, timeout: number): Dialect {
  const database = new SQLite(file, { timeout });
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  return new Sqlite(database);
}

async function postgres(connectionString: string, isShared = false): Promise<Dialect> {
  // Loaded only now, so that a server on SQLite does not hold it.
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // Otherwise a host that vanishes would leave a write waiting for hours.
    keepAliveInitialDelayMillis: 5000,
    idle_in_transaction_session_timeout: isShared ? SHARED_IDLE_TRANSACTION_MS : undefined,
  });
  // The pool replaces a connection that breaks; unheard, that error would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
