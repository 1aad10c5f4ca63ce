import { sql } from 'kysely';
import type { Recording } from '../../../shared/match/log.ts';
import type { NamedSave, SavedPuzzle } from '../../../shared/protocol/api/library.ts';
import { MAX_NAMED_SAVES, MAX_SAVED_PUZZLES } from '../../../shared/protocol/limits.ts';
import { spellingKey } from '../../../shared/protocol/name-key.ts';
import type { Database, NamedRow } from '../db/schema.ts';
import { pieceOf, type TextPiece } from '../db/text-pieces.ts';
import { sliceJsonList } from '../log-slices.ts';

export type LibraryTable = 'saved_puzzles' | 'named_saves';

export const LIBRARY_LIMITS: Record<LibraryTable, number> = {
  saved_puzzles: MAX_SAVED_PUZZLES,
  named_saves: MAX_NAMED_SAVES,
};

/** A player's wish to keep something under a name, which is theirs once in each game. */
export interface SaveRequest {
  playerId: string;
  game: string;
  name: string;
  overwrite: boolean;
}

/** A value and not an error, because an error's class does not survive the crossing between threads. */
export type Obstacle = 'name_taken' | 'library_full';

export interface StoredSave {
  header: string;
  /** In slices, each a JSON list. */
  log: string[];
  tick: number;
}

const LISTED = ['id', 'name', 'game', 'mode', 'options', 'saved_at'] as const;

export async function obstacleTo(
  db: Database,
  table: LibraryTable,
  { playerId, game, name, overwrite }: SaveRequest,
): Promise<Obstacle | undefined> {
  const kept = await db
    .selectFrom(table)
    .select(['game', 'name_key'])
    .where('player_id', '=', playerId)
    .execute();
  const key = spellingKey(name);
  if (kept.some((row) => row.game === game && row.name_key === key)) {
    return overwrite ? undefined : 'name_taken';
  }
  return kept.length < LIBRARY_LIMITS[table] ? undefined : 'library_full';
}

export function keepPuzzle(
  db: Database,
  wanted: SaveRequest,
  puzzle: SavedPuzzle,
): Promise<Obstacle | undefined> {
  const row = { ...rowOf(wanted, puzzle), note: JSON.stringify(puzzle.note) };
  return keep(db, 'saved_puzzles', wanted, (trx) =>
    trx.insertInto('saved_puzzles').values(row).execute(),
  );
}

export function keepSave(
  db: Database,
  wanted: SaveRequest,
  save: NamedSave,
  { header, log, tick }: Recording & { tick: number },
): Promise<Obstacle | undefined> {
  const match = { header: JSON.stringify(header), log: JSON.stringify(log), tick };
  return keep(db, 'named_saves', wanted, (trx) =>
    trx
      .insertInto('named_saves')
      .values({ ...rowOf(wanted, save), ...match })
      .execute(),
  );
}

/** Newest first. */
export async function savedPuzzles(db: Database, playerId: string): Promise<SavedPuzzle[]> {
  const rows = await db
    .selectFrom('saved_puzzles')
    .select([...LISTED, 'note'])
    .where('player_id', '=', playerId)
    .orderBy('saved_at', 'desc')
    .execute();
  return rows.map((row) => ({ ...listingOf(row), note: JSON.parse(row.note) as unknown }));
}

/** Newest first, and without their matches, which hold the solutions. */
export async function namedSaves(db: Database, playerId: string): Promise<NamedSave[]> {
  const rows = await db
    .selectFrom('named_saves')
    .select(LISTED)
    .where('player_id', '=', playerId)
    .orderBy('saved_at', 'desc')
    .execute();
  return rows.map(listingOf);
}

export async function savedMatch(
  db: Database,
  playerId: string,
  id: string,
): Promise<StoredSave | undefined> {
  const query = db.selectFrom('named_saves').select(['header', 'log', 'tick']);
  const row = await query.where((eb) => eb.and({ id, player_id: playerId })).executeTakeFirst();
  return row && { ...row, log: sliceJsonList(row.log) };
}

/** Of a save as one JSON document. */
export function savedMatchPiece(
  db: Database,
  id: string,
  from: number,
  count: number,
): Promise<TextPiece | undefined> {
  const json = sql<string>`'{"header":' || header || ',"tick":' || tick || ',"log":' || log || '}'`;
  const query = db.selectFrom('named_saves').select(pieceOf(json, from, count));
  return query.where('id', '=', id).executeTakeFirst();
}

export async function savedMatchBytes(
  db: Database,
  playerId: string,
  id: string,
): Promise<number | undefined> {
  const bytes = sql<number>`octet_length(header) + octet_length(log)`.as('bytes');
  const query = db.selectFrom('named_saves').select(bytes);
  return (await query.where((eb) => eb.and({ id, player_id: playerId })).executeTakeFirst())?.bytes;
}

/** Says whether the player had it. */
export async function deleteKept(
  db: Database,
  table: LibraryTable,
  playerId: string,
  id: string,
): Promise<boolean> {
  const query = db.deleteFrom(table).where('id', '=', id).where('player_id', '=', playerId);
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

function keep(
  db: Database,
  table: LibraryTable,
  wanted: SaveRequest,
  insert: (trx: Database) => Promise<unknown>,
): Promise<Obstacle | undefined> {
  const { playerId, game, name } = wanted;
  return db.transaction().execute(async (trx) => {
    // Changes nothing, but locks the row, so that two requests cannot both take the last place.
    await trx.updateTable('players').set({ id: playerId }).where('id', '=', playerId).execute();
    const obstacle = await obstacleTo(trx, table, wanted);
    if (obstacle) return obstacle;
    await trx
      .deleteFrom(table)
      .where('player_id', '=', playerId)
      .where('game', '=', game)
      .where('name_key', '=', spellingKey(name))
      .execute();
    await insert(trx);
    return undefined;
  });
}

function rowOf({ playerId, game, name }: SaveRequest, kept: NamedSave): NamedRow {
  return {
    id: kept.id,
    player_id: playerId,
    game,
    mode: kept.mode,
    name,
    name_key: spellingKey(name),
    options: JSON.stringify(kept.options),
    saved_at: Date.parse(kept.savedAt),
  };
}

function listingOf(row: Pick<NamedRow, (typeof LISTED)[number]>): NamedSave {
  const { id, name, game, mode } = row;
  const options = JSON.parse(row.options) as NamedSave['options'];
  return { id, name, game, mode, options, savedAt: new Date(row.saved_at).toISOString() };
}
