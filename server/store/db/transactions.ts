import { sql } from 'kysely';
import type { Database } from './schema.ts';

/** A transaction that no other such runs beside, in any process. Rankings change only in these. */
export function exclusively<Result>(
  db: Database,
  work: (trx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await lockOthersOut(trx);
    return work(trx);
  });
}

/** Changes nothing, but holds the lock until the transaction ends. It must come before any read. */
export async function lockOthersOut(trx: Database): Promise<void> {
  await trx.updateTable('meta').set({ name: 'clock_ms' }).where('name', '=', 'clock_ms').execute();
}

/** For PostgreSQL only: how long any process has held that lock, or waited for it. */
export async function lockedForMs(db: Database): Promise<number> {
  const { rows } = await sql<{ ms: number | null }>`
    select (extract(epoch from now() - min(xact_start)) * 1000)::bigint as ms
    from pg_locks join pg_stat_activity using (pid)
    where relation = 'meta'::regclass and mode = 'RowExclusiveLock' and datname = current_database()
  `.execute(db);
  return rows[0].ms ?? 0;
}

/** For several reads that must agree with each other. */
export function consistently<Result>(
  db: Database,
  work: (trx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().setIsolationLevel('repeatable read').execute(work);
}
