import { ghostId } from '../../../shared/match/ghost.ts';
import type { ModeName } from '../../../shared/match/names.ts';
import { NO_NAME } from '../../../shared/match/players.ts';
import { listingsOf } from '../clubs/privacy.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { dropEntries } from '../leaderboards/rankings.ts';
import { matchesNaming, renameInMatch } from '../matches/player-names.ts';

const OWN_TABLES = [
  'accounts',
  'tokens',
  'saved_puzzles',
  'named_saves',
  'results',
  'ratings',
  'daily_attempts',
  'cup_players',
  'club_members',
  'transfer_codes',
  'challenge_attempts',
  'access_links',
  'reports',
  'report_lines',
] as const;

/**
 * Removes all that is a player's own. Matches with other people stay, without the player's name.
 * The tokens go last, so that a deletion which is cut short can be asked for again.
 */
export async function deletePlayer(
  db: Database,
  id: string,
  dropInModes: ModeName[],
): Promise<void> {
  await exclusively(db, (trx) => dropEntries(trx, id));
  const seen = new Set<string>();
  // A transaction for each, so that the journal never waits behind them all.
  for await (const matchId of matchesNaming(db, id, dropInModes, seen))
    await exclusively(db, (trx) => eraseFromMatch(trx, matchId, id));
  await exclusively(db, async (trx) => {
    // The match that the player has just been put out of may have been stored meanwhile.
    for await (const matchId of matchesNaming(trx, id, dropInModes, seen))
      await eraseFromMatch(trx, matchId, id);
    await dropEntries(trx, id);
    await trx.deleteFrom('results').where('player_id', '=', ghostId(id)).execute();
    await deleteOwnCups(trx, id);
    await trx.deleteFrom('challenge_attempts').where('run_player_id', '=', id).execute();
    const reports = trx.selectFrom('reports').select('id').where('player_id', '=', id);
    await trx.deleteFrom('report_lines').where('report_id', 'in', reports).execute();
    for (const table of OWN_TABLES)
      await trx.deleteFrom(table).where('player_id', '=', id).execute();
    await deleteParkedGames(trx, id);
    await trx.deleteFrom('players').where('id', '=', id).execute();
    await notePeopleChanged(trx);
  });
}

async function deleteOwnCups(db: Database, playerId: string): Promise<void> {
  const own = db.selectFrom('cup_players').select('cup_id').where('player_id', '=', playerId);
  const shared = db
    .selectFrom('cup_players')
    .select('cup_id')
    .where('cup_id', 'in', own)
    .where('player_id', '!=', playerId);
  const alone = own.where('cup_id', 'not in', shared);
  await db.deleteFrom('season_cups').where('cup_id', 'in', alone).execute();
  await db.deleteFrom('cups').where('id', 'in', alone).execute();
}

async function deleteParkedGames(db: Database, playerId: string): Promise<void> {
  const parked = { lone_player_id: playerId, parked: 1 };
  const matchIds = db
    .selectFrom('rooms')
    .select('match_id')
    .where((eb) => eb.and(parked));
  await db.deleteFrom('live_matches').where('id', 'in', matchIds).execute();
  await db
    .deleteFrom('rooms')
    .where((eb) => eb.and(parked))
    .execute();
}

async function eraseFromMatch(db: Database, matchId: string, playerId: string): Promise<void> {
  const someoneElse = await db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player_id')
    .select('id')
    .where('match_id', '=', matchId)
    .where('id', '!=', playerId)
    .executeTakeFirst();
  if (someoneElse) {
    // A listed member's name was never in it.
    if ((await listingsOf(db, [playerId])).size === 0)
      await renameInMatch(db, matchId, playerId, NO_NAME);
    return;
  }
  await db.deleteFrom('results').where('match_id', '=', matchId).execute();
  await db.deleteFrom('replays').where('match_id', '=', matchId).execute();
  await db.deleteFrom('matches').where('id', '=', matchId).execute();
}
