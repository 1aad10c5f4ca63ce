import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { vi } from 'vitest';

/** The first column of each row, straight from a built server's database. */
export function query(server, sql, ...values) {
  const db = new SQLite(join(server.folder.path, 'gridhall.db'), { readonly: true });
  try {
    return db.prepare(sql).pluck().all(values);
  } finally {
    db.close();
  }
}

/** While a match runs, waits until all that has happened so far is stored. */
export async function awaitWrite(server) {
  // The first write to be seen may have begun before now, and the second cannot have.
  const readings = new Set();
  const read = () => query(server, "select value from meta where name = 'clock_ms'")[0];
  await vi.waitUntil(() => readings.add(read()).size === 3, { timeout: 30_000 });
}
