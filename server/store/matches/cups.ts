import { isServerRun } from '../../../shared/match/log.ts';
import { NO_NAME } from '../../../shared/match/names.ts';
import type { Cup, StoredCup } from '../../../shared/protocol/cups.ts';
import type { Database } from '../db/schema.ts';

export interface CupDocument {
  /** Of its room. */
  code: string;
  cup: Cup;
  /** The names that people had in the room, where those were not their own. */
  aliases: Partial<Record<string, string>>;
}

/** People's names stay out of the cup's own row, so that a rename or a deletion need not touch it. */
export async function saveCup(db: Database, document: CupDocument, savedAt: number): Promise<void> {
  const { code, cup, aliases } = document;
  const table = cup.table.map((row) =>
    isServerRun(row.player) ? row : { ...row, player: { ...row.player, name: NO_NAME } },
  );
  const record = JSON.stringify({ ...cup, table });
  await db
    .insertInto('cups')
    .values({ id: cup.id, room_code: code, record, started_at: savedAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ record }))
    .execute();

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

/** With today's names, and a dash for a player who is deleted or banned. */
export async function cup(
  db: Database,
  id: string,
): Promise<{ cup: StoredCup; roomCode: string } | undefined> {
  const row = await db.selectFrom('cups').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const people = await db
    .selectFrom('cup_players')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['id', 'name', 'alias'])
    .where((eb) => eb.and({ cup_id: id, banned: 0 }))
    .execute();
  const names = new Map(people.map((person) => [person.id, person.alias ?? person.name]));
  const stored = JSON.parse(row.record) as Cup;
  for (const { player } of stored.table) player.name = names.get(player.id) ?? player.name;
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
