import SQLite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './schema.ts';

export type DatabaseLocation = { file: string } | { url: string };

export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const dialect = 'file' in location ? sqlite(location.file) : postgres(location.url);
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

class TransactionalSqlite extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

function sqlite(file: string): Dialect {
  const database = new SQLite(file);
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  return new TransactionalSqlite({ database });
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 5000 });
  // The pool replaces an idle connection that breaks; unheard, that error would end the process.
  pool.on('error', () => undefined);
  return new PostgresDialect({ pool });
}
