import { randomUUID } from 'node:crypto';
import type { Database, Tables } from './schema.ts';

type MetaName = Tables['meta']['name'];

/** Stands for the day on which a server next starts, which only that server's time zone can tell. */
export const UPGRADE_DAY = 'upgrade day';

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
