import { setImmediate } from 'node:timers/promises';
import { ghostId } from '../../../shared/match/ghost.ts';
import { renameIn, type ModeName } from '../../../shared/match/names.ts';
import { NO_NAME } from '../../../shared/match/players.ts';
import { DAY_MS } from '../../time/calendar.ts';
import { hiddenFrom, listingsOf } from '../clubs/privacy.ts';
import type { Database } from '../db/schema.ts';

// A stored match has the names that were used in it, and readers look up today's. Only a name that
// has to go is rewritten.

/** Today's name for each of these players, as far as the viewer may know it. */
export async function namesOf(
  db: Database,
  ids: string[],
  viewerId?: string,
): Promise<Record<string, string>> {
  if (ids.length === 0) return {};
  const unbanned = db.selectFrom('players').select(['id', 'name']).where('banned', '=', 0);
  const rows = await unbanned.where('id', 'in', ids).execute();
  const listings = await listingsOf(db, ids);
  for (const id of await hiddenFrom(db, [...listings.keys()], viewerId)) listings.delete(id);
  const names = new Map(rows.map(({ id, name }) => [id, listings.get(id)?.name ?? name]));
  return Object.fromEntries(ids.map((id) => [id, names.get(id) ?? NO_NAME]));
}

/**
 * The ids of the stored matches that name a player, with a break after each. It adds what it has
 * looked at to `seen`, so that a second pass finds only the matches that were stored meanwhile.
 */
export async function* matchesNaming(
  db: Database,
  playerId: string,
  dropInModes: ModeName[],
  seen = new Set<string>(),
): AsyncGenerator<string> {
  const played = new Set(await matchesPlayed(db, playerId));
  for (const matchId of [...played, ...(await matchesOpenTo(db, playerId, dropInModes))]) {
    if (seen.has(matchId)) continue;
    seen.add(matchId);
    if (played.has(matchId) || (await replayNames(db, matchId, playerId))) yield matchId;
    // SQLite answers at once, so without this no other request would be heard.
    await setImmediate();
  }
}

async function matchesPlayed(db: Database, playerId: string): Promise<string[]> {
  const own = db.selectFrom('results').where('player_id', 'in', [playerId, ghostId(playerId)]);
  return (await own.select('match_id').execute()).map(({ match_id }) => match_id);
}

/** Those with a replay that the player may have dropped into, and left without a result. */
async function matchesOpenTo(db: Database, playerId: string, modes: ModeName[]): Promise<string[]> {
  const players = db.selectFrom('players').select('created_at');
  const player = await players.where('id', '=', playerId).executeTakeFirst();
  if (!player) return [];
  const rows = await db
    .selectFrom('matches')
    .select('id')
    // The day allows for clocks that differ between servers.
    .where('kept_at', '>', player.created_at - DAY_MS)
    .where((eb) => eb.or(modes.map((mode) => eb.and(mode))))
    .execute();
  return rows.map(({ id }) => id);
}

async function replayNames(db: Database, matchId: string, playerId: string): Promise<boolean> {
  const replay = db.selectFrom('replays').select('match_id').where('match_id', '=', matchId);
  const found = await replay.where('replay', 'like', `%"id":"${playerId}"%`).executeTakeFirst();
  return found !== undefined;
}

export async function renameInMatch(
  db: Database,
  id: string,
  playerId: string,
  name: string,
): Promise<void> {
  const rewrite = (text: string): string => {
    const document: unknown = JSON.parse(text);
    renameIn(document, { [playerId]: name });
    return JSON.stringify(document);
  };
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
