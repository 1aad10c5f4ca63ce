import { sql } from 'kysely';
import type { Database, Tables } from './schema.ts';
import { consistently, exclusively } from './transactions.ts';

/** Few enough for the largest replays, and for both databases' limits on parameters. */
const ROWS_AT_ONCE: Partial<Record<keyof Tables, number>> = {
  replays: 10,
  live_matches: 10,
  named_saves: 10,
};

/** Copies every table of an SQLite database into an unused one, all or nothing. Gives the number of rows. */
export async function copyDatabase(source: Database, target: Database): Promise<number> {
  const tables = (await source.introspection.getTables()).map(({ name }) => name as keyof Tables);
  return consistently(source, (from) =>
    exclusively(target, async (to) => {
      if (await to.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
        throw new Error('it has players already; copy into a new database');
      }
      let copied = 0;
      for (const table of tables) copied += await copyTable(from, to, table);
      return copied;
    }),
  );
}

async function copyTable(from: Database, to: Database, table: keyof Tables): Promise<number> {
  await to.deleteFrom(table).execute();
  const rowid = sql<number>`rowid`;
  const rows = from.selectFrom(table).selectAll().select(rowid.as('rowid')).orderBy(rowid);
  for (let [copied, after] = [0, 0]; ;) {
    const page = await rows
      .where(rowid, '>', after)
      .limit(ROWS_AT_ONCE[table] ?? 1000)
      .execute();
    if (page.length === 0) return copied;
    const values = page.map(({ rowid: id, ...row }) => {
      after = id;
      return row;
    });
    await to.insertInto(table).values(values).execute();
    copied += page.length;
  }
}
