import { ownerId } from '../../../shared/match/ghost.ts';
import { namedIds, renameIn } from '../../../shared/match/names.ts';
import { NO_NAME } from '../../../shared/match/players.ts';
import type { Replay } from '../../../shared/match/replay.ts';
import type { Scoring } from '../../../shared/match/rules.ts';
import type { Contest } from '../../../shared/ranking/ranked-or-unranked.ts';
import { listingsOf } from '../clubs/privacy.ts';
import type { Database } from '../db/schema.ts';
import { refreshEntries, type RankedPlayer } from '../leaderboards/rankings.ts';
import { rateContest } from '../leaderboards/ratings.ts';
import { noteAttempt } from './challenges.ts';

export interface FinishedMatch {
  replay: Replay;
  /** Without it, only the standings are stored, as when a replay has expired. */
  keepsReplay?: boolean;
  scoring: Scoring;
  contests: Contest[];
  finishedAt: number;
}

/** Stores a match with all that follows from it, unless it is stored already. */
export async function saveFinished(db: Database, match: FinishedMatch): Promise<void> {
  const { replay, keepsReplay = true, scoring, contests, finishedAt } = match;
  const { id, game, mode, daily = null } = replay;
  await db.deleteFrom('live_matches').where('id', '=', id).execute();

  const deleted = await deletedPlayers(db, replay);
  const listed = await listingsOf(db, namedIds(replay));
  const stored = withoutNames(replay, [...deleted, ...listed.keys()]);
  const isNew = await db
    .insertInto('matches')
    .values({
      ...{
        id,
        game,
        mode,
        daily,
        finished_at: finishedAt,
        kept_at: keepsReplay ? finishedAt : null,
      },
      options: JSON.stringify(replay.options),
      standings: JSON.stringify(stored.standings),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) return;
  if (keepsReplay) {
    await db
      .insertInto('replays')
      .values({ match_id: id, replay: JSON.stringify(stored) })
      .execute();
  }

  const standings = replay.standings.filter(({ player }) => !deleted.includes(ownerId(player)));
  const isScoreBoard = (board: string | null): board is string =>
    board !== null && !contests.some((contest) => contest.board === board);
  const results = standings.map(({ seat, player, place, score, board }) => ({
    ...{ match_id: id, seat, player_id: player.id, place, score, board, daily },
    cost: isScoreBoard(board) && score !== null ? (scoring === 'time' ? score : -score) : null,
    finished_at: finishedAt,
  }));
  if (results.length > 0) await db.insertInto('results').values(results).execute();

  await noteAttempt(db, { ...replay, standings }, scoring, finishedAt);

  const rankedPlayers: RankedPlayer[] = standings.flatMap(({ player, board }) =>
    isScoreBoard(board) ? { playerId: player.id, board, daily } : [],
  );
  for (const { board, ...contest } of contests) {
    const contenders = contest.contenders.filter(({ playerId }) => !deleted.includes(playerId));
    await rateContest(db, { board, contenders }, id, finishedAt);
    rankedPlayers.push(...contenders.map(({ playerId }) => ({ playerId, board, daily })));
  }
  await refreshEntries(db, rankedPlayers, finishedAt);
}

/** Those who deleted their data while the match was on. */
async function deletedPlayers(db: Database, replay: Replay): Promise<string[]> {
  const ids = namedIds(replay);
  if (ids.length === 0) return [];
  const found = await db.selectFrom('players').select('id').where('id', 'in', ids).execute();
  return ids.filter((playerId) => !found.some(({ id }) => id === playerId));
}

function withoutNames(replay: Replay, playerIds: string[]): Replay {
  if (playerIds.length === 0) return replay;
  const copy = structuredClone(replay);
  renameIn(copy, Object.fromEntries(playerIds.map((id) => [id, NO_NAME])));
  return copy;
}
