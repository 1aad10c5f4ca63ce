import type {
  LeaderboardEntry,
  LeaderboardPage,
  Period,
} from '../../../shared/protocol/api/leaderboards.ts';
import { listingsOf } from '../clubs/privacy.ts';
import { readMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { consistently } from '../db/transactions.ts';
import { openRanking } from './ranking-reader.ts';
import { dailyRankingId, privateRankingId, rankingAt } from './rankings.ts';

const ROWS_EITHER_SIDE = 2;

export interface LeaderboardQuery {
  board: string;
  /** A daily's day, or else the period that includes a time. */
  span: { day: string } | { period: Period; atMs: number };
  limit: number;
  offset: number;
  playerId?: string;
  /** Among its members alone. */
  clubId?: string;
}

export function leaderboard(db: Database, query: LeaderboardQuery): Promise<LeaderboardPage> {
  const { board, span, limit, offset, playerId, clubId } = query;
  return consistently(db, async (trx) => {
    const rankingId =
      'day' in span
        ? dailyRankingId(board, span.day)
        : rankingAt(board, span.period, span.atMs, await readMeta(trx, 'time_zone')).id;
    const ranking = await openRanking(trx, rankingId, clubId);
    const ownOffset = playerId === undefined ? undefined : await ranking.offsetOf(playerId);
    const aroundOffset = Math.max(0, (ownOffset ?? 0) - ROWS_EITHER_SIDE);
    const aroundRows =
      ownOffset === undefined ? 0 : ownOffset - aroundOffset + 1 + ROWS_EITHER_SIDE;
    const around = await ranking.slice(aroundOffset, aroundRows);
    return {
      entries: await ranking.slice(offset, limit),
      total: ranking.total,
      best: (await ranking.slice(0, 1)).at(0)?.score ?? null,
      you: around.find(({ player }) => player.id === playerId) ?? null,
      around,
      aroundOffset,
    };
  });
}

export interface OwnRow extends LeaderboardEntry {
  board: string;
  total: number;
}

/** A player's all-time rows on any of these boards, newest first. A listed member's are those in their club. */
export function ownRows(db: Database, playerId: string, boards: string[]): Promise<OwnRow[]> {
  return consistently(db, async (trx) => {
    const clubId = (await listingsOf(trx, [playerId])).get(playerId)?.clubId;
    const rankingIds = clubId ? boards.map(privateRankingId) : boards;
    const entries = await trx
      .selectFrom('rungs')
      .select('ladder')
      .where('player_id', '=', playerId)
      .where('ladder', 'in', rankingIds)
      .orderBy('finished_at', 'desc')
      .execute();
    const rows: OwnRow[] = [];
    for (const { ladder } of entries) {
      const board = boards[rankingIds.indexOf(ladder)];
      const ranking = await openRanking(trx, board, clubId);
      const entry = await ranking.entryOf(playerId);
      if (entry) rows.push({ ...entry, board, total: ranking.total });
    }
    return rows;
  });
}
