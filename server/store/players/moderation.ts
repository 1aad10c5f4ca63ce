import type { ModeName } from '../../../shared/match/names.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import {
  dropEntries,
  refreshEntries,
  rankedPlayersWhere,
  type RankedPlayer,
} from '../leaderboards/rankings.ts';
import { matchesNaming, renameInMatch } from '../matches/player-names.ts';
import { renamePlayer, type NameObstacle } from './players.ts';

/** Unlike a player's own change of name, this also rewrites the stored replay files. */
export async function imposeName(
  db: Database,
  id: string,
  name: string,
  dropInModes: ModeName[],
): Promise<NameObstacle> {
  const obstacle = await renamePlayer(db, id, name);
  if (obstacle) return obstacle;
  await notePeopleChanged(db);
  for await (const matchId of matchesNaming(db, id, dropInModes))
    await exclusively(db, (trx) => renameInMatch(trx, matchId, id, name));
  return undefined;
}

/** A banned player's results are kept, off the boards, and come back when the ban is lifted. Being an admin does not. */
export function setBanned(db: Database, id: string, banned: boolean, nowMs: number): Promise<void> {
  return exclusively(db, async (trx) => {
    await trx
      .updateTable('players')
      .set({ banned: Number(banned) })
      .where('id', '=', id)
      .execute();
    if (banned)
      await trx.updateTable('accounts').set({ is_admin: 0 }).where('player_id', '=', id).execute();
    if (banned) await dropEntries(trx, id);
    else await refreshEntries(trx, await rankedPlayersWhere(trx, 'player_id', '=', id), nowMs);
    await notePeopleChanged(trx);
  });
}

/** Takes a player's score and rating in one match off the boards. Says whether there was either. */
export function removeResult(
  db: Database,
  matchId: string,
  playerId: string,
  nowMs: number,
): Promise<boolean> {
  const own = { match_id: matchId, player_id: playerId };
  return exclusively(db, async (trx) => {
    const scores = await trx
      .updateTable('results')
      .set({ cost: null })
      .where((eb) => eb.and(own))
      .where('cost', 'is not', null)
      .returning(['board', 'daily'])
      .$narrowType<{ board: string }>()
      .execute();
    const ratings = await trx
      .deleteFrom('ratings')
      .where((eb) => eb.and(own))
      .returning('board')
      .execute();
    const rankedPlayers = [...scores, ...ratings].map((row): RankedPlayer => ({
      playerId,
      daily: null,
      ...row,
    }));
    await refreshEntries(trx, rankedPlayers, nowMs);
    return rankedPlayers.length > 0;
  });
}

export interface StoredReplay {
  matchId: string;
  replay: string;
  /** The rows that the boards are made from. */
  results: Pick<Tables['results'], 'seat' | 'player_id' | 'place' | 'score' | 'board'>[];
}

/** For going through all replays in order of their ids, one at a time. */
export async function replayAfter(db: Database, lastId: string): Promise<StoredReplay | undefined> {
  const row = await db
    .selectFrom('replays')
    .select(['match_id as matchId', 'replay'])
    .where('match_id', '>', lastId)
    .orderBy('match_id')
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  const results = db.selectFrom('results').select(['seat', 'player_id', 'place', 'score', 'board']);
  return { ...row, results: await results.where('match_id', '=', row.matchId).execute() };
}
