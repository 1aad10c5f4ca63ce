import SQLite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { migrate } from '../../../server/store/db/migrations.ts';
import { storeOn } from '../../../server/store/store.ts';

// Migrating a database and preparing its statements would take a fifth of each run. So all runs
// share one, which is emptied in between.

const sqlite = new SQLite(':memory:');
const statements = new Map();
const prepare = (sql) => statements.get(sql) ?? statements.set(sql, sqlite.prepare(sql)).get(sql);
const db = new Kysely({ dialect: new SqliteDialect({ database: { prepare } }) });
await migrate(db);

export const store = storeOn(db);

export const rowsOf = (table) => prepare(`SELECT * FROM ${table}`).all();

const tables = (await db.introspection.getTables()).filter(({ name }) => name !== 'meta');

export const emptyDatabase = sqlite.transaction(() => {
  sqlite.pragma('defer_foreign_keys = ON');
  for (const { name } of tables) prepare(`DELETE FROM ${name}`).run();
  const write = prepare('UPDATE meta SET value = ? WHERE name = ?');
  write.run('0', 'clock_ms');
  write.run('simulated', 'daily_secret');
});
