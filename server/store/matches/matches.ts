import type { Selectable } from 'kysely';
import { namedIds, renameIn } from '../../../shared/match/names.ts';
import type { MatchSummary } from '../../../shared/protocol/api/matches.ts';
import type { Progress } from '../../../shared/protocol/api/profiles.ts';
import { hiddenFrom, isHiddenEvent } from '../clubs/privacy.ts';
import type { Database, Tables } from '../db/schema.ts';
import { pieceOf, type TextPiece } from '../db/text-pieces.ts';
import { rankedRuns } from './ghost-runs.ts';
import { namesOf } from './player-names.ts';

/** The store knows no game, and so not what a score measures. */
export interface StoredSummary extends Omit<
  MatchSummary,
  'scoring' | 'isCooperative' | 'ghosts' | 'challengers'
> {
  /** The players whose score still counts on a leaderboard. */
  rankedIds: string[];
}

const PROGRESS_POINTS = 100;

/** `today` decides which dailies' replays are still secret, and the viewer which listed members have names. */
export interface Reader {
  today: string;
  viewerId?: string;
}

/** It was played by listed members alone, and the viewer is outside their club. */
export async function isHiddenMatch(db: Database, id: string, viewerId?: string): Promise<boolean> {
  const people = await db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select('id')
    .where('match_id', '=', id)
    .execute();
  return isHiddenEvent(
    db,
    people.map((person) => person.id),
    viewerId,
  );
}

export async function matchSummary(
  db: Database,
  id: string,
  reader: Reader,
): Promise<StoredSummary | undefined> {
  const rows = await db.selectFrom('matches').selectAll().where('id', '=', id).execute();
  return (await summarise(db, rows, reader)).at(0);
}

/** Newest first. */
export async function matchesOf(
  db: Database,
  playerId: string,
  { limit, offset }: { limit: number; offset: number },
  reader: Reader,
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
  return summarise(db, rows, reader);
}

/** The replay file, as it is sent. */
export async function replay(db: Database, matchId: string): Promise<string | undefined> {
  const query = db.selectFrom('replays').select('replay').where('match_id', '=', matchId);
  return (await query.executeTakeFirst())?.replay;
}

export function replayPiece(
  db: Database,
  matchId: string,
  from: number,
  count: number,
): Promise<TextPiece | undefined> {
  return db
    .selectFrom('replays')
    .select((eb) => pieceOf(eb.ref('replay'), from, count))
    .where('match_id', '=', matchId)
    .executeTakeFirst();
}

export async function progress(db: Database, playerId: string, board: string): Promise<Progress> {
  const columns = ['score', 'match_id', 'finished_at'] as const;
  const own = { player_id: playerId, board };
  const scores = db
    .selectFrom('results')
    .select(columns)
    .$narrowType<{ score: number }>()
    .where((eb) => eb.and(own))
    .where('cost', 'is not', null);
  const ratings = db
    .selectFrom('ratings')
    .select(columns)
    .where((eb) => eb.and({ ...own, listed: 1 }));
  const rows = await scores
    .unionAll(ratings)
    .orderBy('finished_at', 'desc')
    .limit(PROGRESS_POINTS)
    .execute();
  const points = rows.reverse().map(({ score, match_id, finished_at }) => ({
    score,
    matchId: match_id,
    finishedAt: new Date(finished_at).toISOString(),
  }));
  if (points.length < PROGRESS_POINTS) return { points, earlierBest: null };

  const shown = points.map(({ matchId }) => matchId);
  const best =
    (await scores.where('match_id', 'not in', shown).orderBy('cost').limit(1).executeTakeFirst()) ??
    (await ratings
      .where('match_id', 'not in', shown)
      .orderBy('score', 'desc')
      .limit(1)
      .executeTakeFirst());
  return { points, earlierBest: best?.score ?? null };
}

async function summarise(
  db: Database,
  rows: Selectable<Tables['matches']>[],
  { today, viewerId }: Reader,
): Promise<StoredSummary[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const ratings = await db
    .selectFrom('ratings')
    .select(['match_id', 'player_id', 'board', 'score', 'change', 'listed'])
    .where('match_id', 'in', ids)
    .execute();
  const runs = await rankedRuns(db)
    .select(['match_id', 'player_id'])
    .where('match_id', 'in', ids)
    .orderBy('seat')
    .execute();
  const standings = rows.map((row) => JSON.parse(row.standings) as MatchSummary['standings']);
  renameIn(standings, await namesOf(db, namedIds(standings), viewerId));
  const hidden = await hiddenFrom(db, namedIds(standings), viewerId);
  const isShownIn =
    (id: string) =>
    (row: { match_id: string; player_id: string }): boolean =>
      row.match_id === id && !hidden.includes(row.player_id);
  return rows.map(({ id, game, mode, daily, ...row }, index) => ({
    ...{ id, game, mode, ...(daily && { daily }) },
    options: JSON.parse(row.options) as MatchSummary['options'],
    finishedAt: new Date(row.finished_at).toISOString(),
    standings: standings[index],
    rankedIds: runs.filter(isShownIn(id)).map(({ player_id }) => player_id),
    ratings: ratings.filter(isShownIn(id)).map(({ player_id, board, score, change, listed }) => ({
      playerId: player_id,
      board,
      rating: score,
      change,
      counted: listed === 1,
    })),
    replay: row.kept_at === null ? 'expired' : daily && daily >= today ? 'secret' : 'kept',
  }));
}
