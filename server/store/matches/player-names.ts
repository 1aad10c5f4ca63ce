import { setImmediate } from 'node:timers/promises';
import { ghostId, ownerId } from '../../../shared/match/ghost.ts';
import { playerSchema } from '../../../shared/match/log.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';

export const DELETED_NAME = '—';

/** A document as JSON, with other names for some of the players in it, by their ids. */
export function withNames(document: unknown, names: Map<string, string>): string {
  if (names.size === 0) return JSON.stringify(document);
  return JSON.stringify(document, (_, value: unknown) => {
    const isNamed = typeof value === 'object' && value !== null && 'name' in value;
    const player = isNamed ? playerSchema.safeParse(value).data : undefined;
    return player ? { ...player, name: names.get(ownerId(player)) ?? player.name } : value;
  });
}

export async function matchIdsOf(db: Database, playerId: string): Promise<string[]> {
  const played = await db
    .selectFrom('results')
    .select('match_id')
    .distinct()
    .where('player_id', 'in', [playerId, ghostId(playerId)])
    .execute();
  return played.map(({ match_id }) => match_id);
}

/**
 * A transaction for each of a player's matches, so that the journal never waits behind them all.
 * Gives the ids of those that it went through.
 */
export async function forEachMatchOf(
  db: Database,
  playerId: string,
  work: (trx: Database, matchId: string) => Promise<void>,
): Promise<Set<string>> {
  const matchIds = await matchIdsOf(db, playerId);
  for (const matchId of matchIds) {
    await exclusively(db, (trx) => work(trx, matchId));
    // SQLite answers at once, so without this no other request would be heard.
    await setImmediate();
  }
  return new Set(matchIds);
}

/** Stored matches keep the names that were used in them, unless a name has to go. */
export async function renameInMatch(
  db: Database,
  id: string,
  playerId: string,
  name: string,
): Promise<void> {
  const rewrite = (text: string): string =>
    withNames(JSON.parse(text), new Map([[playerId, name]]));
  const row = await db
    .selectFrom('matches')
    .leftJoin('replays', 'replays.match_id', 'matches.id')
    .select(['standings', 'replay'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return;
  await db
    .updateTable('matches')
    .set({ standings: rewrite(row.standings) })
    .where('id', '=', id)
    .execute();
  if (row.replay === null) return;
  await db
    .updateTable('replays')
    .set({ replay: rewrite(row.replay) })
    .where('match_id', '=', id)
    .execute();
}
