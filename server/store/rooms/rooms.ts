import { sql, type SelectQueryBuilder } from 'kysely';
import { readMeta } from '../db/meta.ts';
import type { Database, Tables } from '../db/schema.ts';
import { sliceJsonList } from '../log-slices.ts';

// Documents come back as text. Whoever uses one parses it, so that a damaged row spoils only itself.

export interface StoredMatch {
  header: string;
  /** The start of its log in slices, each a JSON list of entries. */
  log: string[];
  /** Later runs of entries, in no order, as a JSON list of `[position, entries]`. */
  chunks: string;
}

export interface StoredRoom {
  code: string;
  record: string;
  /** Its match under way, or else the standings of its last one. */
  match: StoredMatch | null;
  standings: string | null;
}

export async function lastClockMs(db: Database): Promise<number> {
  const nodes = await db.selectFrom('nodes').select(['clock_ms', 'beat_ms']).execute();
  const readings = nodes.flatMap(({ clock_ms, beat_ms }) => [clock_ms, beat_ms]);
  return Math.max(Number(await readMeta(db, 'clock_ms')), ...readings);
}

/** Without their matches, which take far longer to read. */
export function openRoomRecords(db: Database): Promise<Pick<StoredRoom, 'code' | 'record'>[]> {
  const open = db.selectFrom('rooms').select(['code', 'record']).where('parked', '=', 0);
  return open.orderBy('saved_at').execute();
}

export async function room(db: Database, code: string): Promise<StoredRoom | undefined> {
  return (await roomsByCode(db, [code])).at(0);
}

/** In one pass over the journal, however many they are. */
export async function roomsByCode(db: Database, codes: string[]): Promise<StoredRoom[]> {
  const rooms = db.selectFrom('rooms').where('code', 'in', codes);
  const rows = await rooms
    .leftJoin('live_matches', 'live_matches.id', 'rooms.match_id')
    .leftJoin('matches', 'matches.id', 'rooms.match_id')
    .select(['code', 'record', 'match_id', 'parked', 'header', 'log', 'standings'])
    .orderBy('saved_at')
    .execute();

  // A parked match is all in its own row, which spares a scan of the journal.
  const journals = rows.some((row) => row.parked === 0)
    ? await journalsOf(db, rooms.select('rooms.match_id'))
    : undefined;
  return rows.map(({ code, record, match_id, header, log, standings }) => {
    const chunks = `[${journals?.get(match_id)?.slice(1) ?? ''}]`;
    const match = header === null ? null : { header, log: sliceJsonList(log ?? ''), chunks };
    return { code, record, match, standings };
  });
}

/** The database joins each match's rows into one text, as a row costs far more than its bytes. */
async function journalsOf(
  db: Database,
  matchIds: SelectQueryBuilder<Tables, 'rooms', { match_id: string | null }>,
): Promise<Map<string | null, string>> {
  const joined = sql<string>`string_agg(',[' || position || ',' || entries || ']', '')`;
  const rows = await db
    .selectFrom('journal')
    .select(['match_id', joined.as('chunks')])
    .where('match_id', 'in', matchIds)
    .groupBy('match_id')
    .execute();
  return new Map(rows.map(({ match_id, chunks }) => [match_id, chunks]));
}

/** Drops the matches that no room has, and the journal rows that no match needs. */
export async function pruneJournal(db: Database): Promise<void> {
  const wanted = db.selectFrom('rooms').select('match_id').where('match_id', 'is not', null);
  await db.deleteFrom('live_matches').where('id', 'not in', wanted).execute();
  await db
    .deleteFrom('journal')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('live_matches')
            .select('id')
            .whereRef('id', '=', 'journal.match_id')
            .whereRef('length', '<=', 'journal.position'),
        ),
      ),
    )
    .execute();
}
