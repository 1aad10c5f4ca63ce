import type { Selectable } from 'kysely';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { Progress } from '../../../shared/protocol/profiles.ts';
import type { Database, Tables } from '../db/schema.ts';

/** The store knows no game, and so not what a score measures. */
export type StoredSummary = Omit<MatchSummary, 'scoring'>;

const PROGRESS_POINTS = 100;

/** `today` decides which dailies' replays are still secret. */
export async function matchSummary(
  db: Database,
  id: string,
  today: string,
): Promise<StoredSummary | undefined> {
  const rows = await db.selectFrom('matches').selectAll().where('id', '=', id).execute();
  return (await summarise(db, rows, today)).at(0);
}

/** Newest first. */
export async function matchesOf(
  db: Database,
  playerId: string,
  { limit, offset }: { limit: number; offset: number },
  today: string,
): Promise<StoredSummary[]> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .selectAll('matches')
    .where('player_id', '=', playerId)
    .orderBy('results.finished_at', 'desc')
    .orderBy('match_id')
    .limit(limit)
    .offset(offset)
    .execute();
  return summarise(db, rows, today);
}

/** The replay file, as it is sent. */
export async function replay(db: Database, matchId: string): Promise<string | undefined> {
  const query = db.selectFrom('replays').select('replay').where('match_id', '=', matchId);
  return (await query.executeTakeFirst())?.replay;
}

export async function progress(db: Database, playerId: string, board: string): Promise<Progress> {
  const columns = ['score', 'match_id', 'finished_at'] as const;
  const own = { player_id: playerId, board };
  const rows = await db
    .selectFrom('results')
    .select(columns)
    .$narrowType<{ score: number }>()
    .where((eb) => eb.and(own))
    .where('cost', 'is not', null)
    .unionAll(
      db
        .selectFrom('ratings')
        .select(columns)
        .where((eb) => eb.and({ ...own, listed: 1 })),
    )
    .orderBy('finished_at', 'desc')
    .limit(PROGRESS_POINTS)
    .execute();
  const points = rows.reverse().map(({ score, match_id, finished_at }) => ({
    score,
    matchId: match_id,
    finishedAt: new Date(finished_at).toISOString(),
  }));
  return { points };
}

async function summarise(
  db: Database,
  rows: Selectable<Tables['matches']>[],
  today: string,
): Promise<StoredSummary[]> {
  if (rows.length === 0) return [];
  const ratings = await db
    .selectFrom('ratings')
    .select(['match_id', 'player_id', 'board', 'score', 'change'])
    .where(
      'match_id',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
  return rows.map(({ id, game, mode, daily, ...row }) => ({
    ...{ id, game, mode, ...(daily && { daily }) },
    options: JSON.parse(row.options) as MatchSummary['options'],
    finishedAt: new Date(row.finished_at).toISOString(),
    standings: JSON.parse(row.standings) as MatchSummary['standings'],
    ratings: ratings
      .filter(({ match_id }) => match_id === id)
      .map(({ player_id, board, score, change }) => ({
        playerId: player_id,
        board,
        rating: score,
        change,
      })),
    replay: row.kept_at === null ? 'expired' : daily && daily >= today ? 'secret' : 'kept',
  }));
}
