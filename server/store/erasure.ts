import { ghostId } from '../../shared/match/ghost.ts';
import { dropRungs } from './ladders.ts';
import { exclusively, notePeopleChanged } from './meta.ts';
import { DELETED_NAME, renameInMatches } from './names.ts';
import type { Database } from './schema.ts';

const OWN_TABLES = [
  'accounts',
  'tokens',
  'saved_puzzles',
  'named_saves',
  'results',
  'ratings',
  'daily_attempts',
] as const;

/** Removes all that is a player's own. Matches with other people stay, without the player's name. */
export function deletePlayer(db: Database, id: string): Promise<void> {
  return exclusively(db, async (trx) => {
    await dropRungs(trx, id);
    await deleteLoneMatches(trx, id);
    await renameInMatches(trx, id, DELETED_NAME);
    await trx.deleteFrom('results').where('player_id', '=', ghostId(id)).execute();
    for (const table of OWN_TABLES)
      await trx.deleteFrom(table).where('player_id', '=', id).execute();
    await trx
      .deleteFrom('rooms')
      .where('lone_player_id', '=', id)
      .where('parked', '=', 1)
      .execute();
    await trx.deleteFrom('players').where('id', '=', id).execute();
    await notePeopleChanged(trx);
  });
}

async function deleteLoneMatches(db: Database, playerId: string): Promise<void> {
  const lone = await db
    .selectFrom('results as own')
    .select('own.match_id')
    .where('own.player_id', '=', playerId)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('results')
            .innerJoin('players', 'players.id', 'results.player_id')
            .select('id')
            .whereRef('results.match_id', '=', 'own.match_id')
            .where('id', '!=', playerId),
        ),
      ),
    )
    .execute();
  for (const { match_id: id } of lone) {
    await db.deleteFrom('results').where('match_id', '=', id).execute();
    await db.deleteFrom('replays').where('match_id', '=', id).execute();
    await db.deleteFrom('matches').where('id', '=', id).execute();
  }
}
