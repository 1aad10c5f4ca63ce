import type { Player } from '../../../shared/match/log.ts';
import { NO_NAME } from '../../../shared/match/players.ts';
import type { Slice } from '../../../shared/protocol/api/admin.ts';
import { nameKey } from '../../../shared/protocol/name-key.ts';
import { listingsOf } from '../clubs/privacy.ts';
import type { Database, Tables } from '../db/schema.ts';

export interface Paging {
  limit: number;
  offset: number;
}

export interface Search extends Paging {
  search?: string;
}

/** The rows with the search in any of their texts, in any case or width. */
export function searched<Row>(
  rows: Row[],
  textsOf: (row: Row) => string[],
  { search = '', limit, offset }: Search,
): Slice<Row> {
  const key = nameKey(search.trim());
  const found = key
    ? rows.filter((row) => textsOf(row).some((text) => nameKey(text).includes(key)))
    : rows;
  return { rows: found.slice(offset, offset + limit), total: found.length };
}

export async function countRows(db: Database, table: keyof Tables): Promise<number> {
  const all = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await all.executeTakeFirstOrThrow()).count;
}

/** As an admin knows them: also if they are banned or listed, and as a dash once they are deleted. */
export async function playersNamed(db: Database, ids: string[]): Promise<(id: string) => Player> {
  const all = db.selectFrom('players').select(['id', 'name']);
  const rows = ids.length === 0 ? [] : await all.where('id', 'in', ids).execute();
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const listings = await listingsOf(db, ids);
  return (id) => ({ id, name: listings.get(id)?.name ?? names.get(id) ?? NO_NAME });
}
