import { randomUUID } from 'node:crypto';
import type { Database, Tables } from './schema.ts';

type MetaName = Tables['meta']['name'];

export async function readMeta(db: Database, name: MetaName): Promise<string> {
  const query = db.selectFrom('meta').select('value').where('name', '=', name);
  return (await query.executeTakeFirstOrThrow()).value;
}

export async function writeMeta(db: Database, name: MetaName, value: string): Promise<void> {
  await db.updateTable('meta').set({ value }).where('name', '=', name).execute();
}

/** Tells every running server that some player's name, tokens or standing has changed. */
export function notePeopleChanged(db: Database): Promise<void> {
  return writeMeta(db, 'people_revision', randomUUID());
}

/** A transaction that no other such runs beside, in any process. Ladders change only in these. */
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

/** For several reads that must agree with each other. */
export function consistently<Result>(
  db: Database,
  work: (trx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().setIsolationLevel('repeatable read').execute(work);
}
