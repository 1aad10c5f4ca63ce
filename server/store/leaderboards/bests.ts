import type { Best } from '../../../shared/protocol/api/hall.ts';
import type { Database } from '../db/schema.ts';
import { playerFromRow } from '../players/players.ts';
import { privateRankingId } from './rankings.ts';

// Rows of the all-time rankings, looked up across many leaderboards. Each query reads a bounded
// number of them, however many there are. SQLite keeps the order of a cross join, and so starts
// from the few rows on its left.

export interface SortedBest extends Best {
  /** On one leaderboard, the lesser is the better. */
  sortKey: string;
}

const COLUMNS = [
  'rungs.ladder',
  'rungs.sort_key',
  'rungs.score',
  'rungs.match_id',
  'rungs.finished_at',
  'id',
  'name',
  'bot',
] as const;

interface Row {
  ladder: string;
  sort_key: string;
  score: number;
  match_id: string;
  finished_at: number;
  id: string;
  name: string;
  bot: number;
}

function bestOf(row: Row): SortedBest {
  return {
    board: row.ladder.replace(privateRankingId(''), ''),
    sortKey: row.sort_key,
    player: playerFromRow(row),
    score: row.score,
    matchId: row.match_id,
    finishedAt: new Date(row.finished_at).toISOString(),
  };
}

/** Of these bests, the first on each leaderboard. */
export function firstsAmong(bests: SortedBest[]): SortedBest[] {
  const worstFirst = bests.toSorted((a, b) => (a.sortKey < b.sortKey ? 1 : -1));
  return [...new Map(worstFirst.map((best) => [best.board, best])).values()];
}

/** The first row of each of these leaderboards that has one. */
export async function records(
  db: Database,
  boards: string[],
  clubId?: string,
): Promise<SortedBest[]> {
  if (clubId) return firstsAmong(await bestsInClub(db, boards, clubId));
  const rows = await db
    .selectFrom('flights')
    .crossJoin('rungs')
    .innerJoin('players', 'players.id', 'rungs.player_id')
    .select(COLUMNS)
    .where('flights.ladder', 'in', boards)
    .where('from_key', '=', '')
    .whereRef('rungs.ladder', '=', 'flights.ladder')
    .where('rungs.sort_key', '=', (eb) =>
      eb
        .selectFrom('rungs as first')
        .select('first.sort_key')
        .whereRef('first.ladder', '=', 'flights.ladder')
        .orderBy('first.sort_key')
        .limit(1),
    )
    .execute();
  return rows.map(bestOf);
}

export async function bestsInClub(
  db: Database,
  boards: string[],
  clubId: string,
): Promise<SortedBest[]> {
  const rows = await db
    .selectFrom('club_members')
    .crossJoin('rungs')
    .innerJoin('players', 'players.id', 'club_members.player_id')
    .select([...COLUMNS, 'listed_name'])
    .where('club_id', '=', clubId)
    .where('role', '!=', 'applicant')
    .whereRef('rungs.player_id', '=', 'club_members.player_id')
    .where('ladder', 'in', [...boards, ...boards.map(privateRankingId)])
    .execute();
  return rows.map((row) => bestOf({ ...row, name: row.listed_name ?? row.name }));
}

/** On the public rankings. */
export async function bestsOf(
  db: Database,
  boards: string[],
  playerIds: string[],
): Promise<SortedBest[]> {
  if (playerIds.length === 0) return [];
  const rows = await db
    .selectFrom('players')
    .crossJoin('rungs')
    .select(COLUMNS)
    .where('id', 'in', playerIds)
    .whereRef('player_id', '=', 'id')
    .where('ladder', 'in', boards)
    .execute();
  return rows.map(bestOf);
}

export async function bestsJustAbove(
  db: Database,
  { board, sortKey }: SortedBest,
  count: number,
): Promise<SortedBest[]> {
  const rows = await db
    .selectFrom('rungs')
    .innerJoin('players', 'players.id', 'rungs.player_id')
    .select(COLUMNS)
    .where('ladder', '=', board)
    .where('sort_key', '<', sortKey)
    .orderBy('sort_key', 'desc')
    .limit(count)
    .execute();
  return rows.map(bestOf);
}

/** Those among the latest `count` results that are still their players' public bests. */
export async function latestBests(db: Database, count: number): Promise<SortedBest[]> {
  const latest = db
    .selectFrom('results')
    .select(['player_id', 'board', 'match_id'])
    .orderBy('finished_at', 'desc')
    .limit(count);
  const rows = await db
    .selectFrom(latest.as('latest'))
    .crossJoin('rungs')
    .innerJoin('players', 'players.id', 'rungs.player_id')
    .select(COLUMNS)
    .whereRef('rungs.player_id', '=', 'latest.player_id')
    .whereRef('rungs.ladder', '=', 'latest.board')
    .whereRef('rungs.match_id', '=', 'latest.match_id')
    .execute();
  return rows.map(bestOf);
}
