import { isServerRun, NO_NAME } from '../../../shared/match/players.ts';
import type { Cup, StoredCup } from '../../../shared/protocol/cups.ts';
import { isHiddenEvent } from '../clubs/privacy.ts';
import { countInSeason } from '../clubs/seasons.ts';
import type { Database } from '../db/schema.ts';
import { namesOf } from './player-names.ts';

export interface CupDocument {
  /** Of its room. */
  code: string;
  /** Whose season it counts in. */
  clubId?: string;
  cup: Cup;
  /** The names that people had in the room, where those were not their own. */
  aliases: Partial<Record<string, string>>;
}

/** People's names stay out of the cup's own row, so that a rename or a deletion need not touch it. */
export async function saveCup(db: Database, document: CupDocument, savedAt: number): Promise<void> {
  const { code, clubId, cup, aliases } = document;
  const table = cup.table.map((row) =>
    isServerRun(row.player) ? row : { ...row, player: { ...row.player, name: NO_NAME } },
  );
  const record = JSON.stringify({ ...cup, table });
  await db
    .insertInto('cups')
    .values({ id: cup.id, room_code: code, record, started_at: savedAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ record }))
    .execute();
  if (clubId) await countInSeason(db, clubId, cup, savedAt);

  await db.deleteFrom('cup_players').where('cup_id', '=', cup.id).execute();
  if (table.length === 0) return;
  const ids = table.map(({ player }) => player.id);
  const known = await db.selectFrom('players').select('id').where('id', 'in', ids).execute();
  const rows = known.map(({ id }) => ({
    cup_id: cup.id,
    player_id: id,
    alias: aliases[id] ?? null,
  }));
  if (rows.length > 0) await db.insertInto('cup_players').values(rows).execute();
}

/** With today's names, and a dash for a player who is deleted, banned or hidden from the viewer. */
export async function cup(
  db: Database,
  id: string,
  viewerId?: string,
): Promise<{ cup: StoredCup; roomCode: string } | undefined> {
  const row = await db.selectFrom('cups').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const people = await db.selectFrom('cup_players').selectAll().where('cup_id', '=', id).execute();
  const ids = people.map(({ player_id }) => player_id);
  if (await isHiddenEvent(db, ids, viewerId)) return undefined;
  const names = await namesOf(db, ids, viewerId);
  const stored = JSON.parse(row.record) as Cup;
  for (const { player_id, alias } of people) {
    const player = stored.table.find((each) => each.player.id === player_id)?.player;
    if (player && names[player_id] !== NO_NAME) player.name = alias ?? names[player_id];
  }
  const playedAt = new Date(row.started_at).toISOString();
  return { cup: { ...stored, playedAt }, roomCode: row.room_code };
}

/** Newest first. */
export async function cupIdsOf(db: Database, playerId: string, limit?: number): Promise<string[]> {
  const query = db
    .selectFrom('cup_players')
    .innerJoin('cups', 'cups.id', 'cup_id')
    .select('id')
    .where('player_id', '=', playerId)
    .orderBy('started_at', 'desc');
  return (await (limit ? query.limit(limit) : query).execute()).map(({ id }) => id);
}
