import { sql } from 'kysely';
import type { BoardEntry, BoardPage } from '../../shared/protocol/boards.ts';
import { playerFromRow } from './players.ts';
import type { Database } from './schema.ts';

export interface BoardQuery {
  board: string;
  best: 'highest' | 'lowest';
  /** Results from before this date are left out. */
  since: number;
  limit: number;
  offset: number;
  playerId?: string;
}

/** One row a player: their best score, from the first time that they reached it. */
export async function leaderboard(db: Database, query: BoardQuery): Promise<BoardPage> {
  const byScore = query.best === 'highest' ? sql`score desc` : sql`score asc`;
  const inOrder = sql`${byScore}, finished_at, match_id, seat`;
  const rows = await db
    .with('runs', (db) =>
      db
        .selectFrom('results')
        .selectAll()
        .select(
          sql<number>`row_number() over (partition by player_id order by ${inOrder})`.as('nth'),
        )
        .where('board', '=', query.board)
        .where('finished_at', '>=', query.since),
    )
    .with('bests', (db) =>
      db
        .selectFrom('runs')
        .select(['player_id', 'score', 'match_id', 'finished_at'])
        .select(sql<number>`rank() over (order by ${byScore})`.as('rank'))
        .select(sql<number>`row_number() over (order by ${inOrder})`.as('line'))
        .select(sql<number>`count(*) over ()`.as('total'))
        .where('nth', '=', 1),
    )
    .selectFrom('bests')
    .innerJoin('players', 'players.id', 'bests.player_id')
    .select(['rank', 'line', 'total', 'score', 'match_id', 'finished_at', 'id', 'name', 'bot'])
    .$narrowType<{ score: number }>()
    .where((eb) =>
      eb.or([
        eb.between('line', query.offset + 1, query.offset + query.limit),
        eb('id', '=', query.playerId ?? ''),
        // The first line carries the total when the page is past the end.
        eb('line', '=', 1),
      ]),
    )
    .orderBy('line')
    .execute();

  const toEntry = (row: (typeof rows)[number]): BoardEntry => ({
    rank: row.rank,
    player: playerFromRow(row),
    score: row.score,
    matchId: row.match_id,
    finishedAt: new Date(row.finished_at).toISOString(),
  });
  const own = rows.find((row) => row.id === query.playerId);
  return {
    entries: rows
      .filter(({ line }) => line > query.offset && line <= query.offset + query.limit)
      .map(toEntry),
    total: rows.at(0)?.total ?? 0,
    you: own ? toEntry(own) : null,
  };
}

/** A player's range of scores on each board that they have played, most recently played first. */
export function scoreRanges(
  db: Database,
  playerId: string,
): Promise<{ board: string; lowest: number; highest: number }[]> {
  return db
    .selectFrom('results')
    .select(({ fn }) => ['board', fn.min('score').as('lowest'), fn.max('score').as('highest')])
    .$narrowType<{ board: string; lowest: number; highest: number }>()
    .where('player_id', '=', playerId)
    .where('board', 'is not', null)
    .groupBy('board')
    .orderBy(({ fn }) => fn.max('finished_at'), 'desc')
    .execute();
}

/** The replay file, as it is sent. A match has none until it is over. */
export async function replay(db: Database, matchId: string): Promise<string | undefined> {
  const query = db.selectFrom('matches').select('replay').where('id', '=', matchId);
  return (await query.executeTakeFirst())?.replay;
}
