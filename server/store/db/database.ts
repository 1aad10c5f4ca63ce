import SQLite from 'better-sqlite3';
import {
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type Driver,
} from 'kysely';
import { backUpBeforeUpgrade } from '../../backups/snapshot.ts';
import { migrate, schemaAge } from './migrations.ts';
import type { Database, Tables } from './schema.ts';

export type DatabaseLocation =
  /** `backupDir` gets a copy before the file is migrated. */
  | { file: string; backupDir?: string }
  /** `isShared` says that the servers of a cluster use it together. */
  | { url: string; isShared?: boolean };

/** `lockWaitMs` is how long SQLite, and all that is queued behind it, waits for another process. */
export async function openDatabase(
  location: DatabaseLocation,
  lockWaitMs = 10_000,
): Promise<Database> {
  if ('url' in location) {
    // Loaded only now, so that a server on SQLite does not hold it.
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(location.url, location.isShared);
  }
  const db = new Kysely<Tables>({ dialect: sqlite(location.file, lockWaitMs) });
  try {
    if (location.backupDir !== undefined && (await schemaAge(db)) === 'older')
      await backUpBeforeUpgrade(location.file, location.backupDir);
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** Throws unless the file is a database that this Gridhall could open. It changes nothing. */
export async function requireGridhallDatabase(file: string): Promise<void> {
  const db = new Kysely<Tables>({ dialect: new Sqlite(new SQLite(file, { fileMustExist: true })) });
  const age = await schemaAge(db).finally(() => db.destroy());
  if (age === 'empty') throw new Error('it is not a Gridhall database');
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
  // Otherwise the write-ahead log would stay as large as the largest write has made it.
  database.pragma('wal_autocheckpoint = 250');
  database.pragma('journal_size_limit = 1048576');
  return new Sqlite(database);
}
