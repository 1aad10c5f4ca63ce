import type { BoardEntry, BoardPage, Period } from '../../../shared/protocol/leaderboards.ts';
import { readMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { consistently } from '../db/transactions.ts';
import { LadderReader } from './rank-index.ts';
import { dailyLadderId, ladderAt } from './rankings.ts';

const ROWS_EITHER_SIDE = 2;

export interface BoardQuery {
  board: string;
  /** A daily's day, or else the period that includes a time. */
  span: { day: string } | { period: Period; atMs: number };
  limit: number;
  offset: number;
  playerId?: string;
}

export function leaderboard(db: Database, query: BoardQuery): Promise<BoardPage> {
  const { board, span, limit, offset, playerId } = query;
  return consistently(db, async (trx) => {
    const ladderId =
      'day' in span
        ? dailyLadderId(board, span.day)
        : ladderAt(board, span.period, span.atMs, await readMeta(trx, 'time_zone')).id;
    const ladder = await LadderReader.open(trx, ladderId);
    const ownOffset = playerId === undefined ? undefined : await ladder.offsetOf(playerId);
    const aroundOffset = Math.max(0, (ownOffset ?? 0) - ROWS_EITHER_SIDE);
    const aroundRows =
      ownOffset === undefined ? 0 : ownOffset - aroundOffset + 1 + ROWS_EITHER_SIDE;
    const around = await ladder.slice(aroundOffset, aroundRows);
    return {
      entries: await ladder.slice(offset, limit),
      total: ladder.total,
      best: (await ladder.slice(0, 1)).at(0)?.score ?? null,
      you: around.find(({ player }) => player.id === playerId) ?? null,
      around,
      aroundOffset,
    };
  });
}

export interface OwnRow extends BoardEntry {
  board: string;
  total: number;
}

/** A player's all-time rows on any of these boards, newest first. */
export function ownRows(db: Database, playerId: string, boards: string[]): Promise<OwnRow[]> {
  return consistently(db, async (trx) => {
    const rungs = await trx
      .selectFrom('rungs')
      .select('ladder')
      .where('player_id', '=', playerId)
      .where('ladder', 'in', boards)
      .orderBy('finished_at', 'desc')
      .execute();
    const rows: OwnRow[] = [];
    for (const { ladder: board } of rungs) {
      const ladder = await LadderReader.open(trx, board);
      const [entry] = await ladder.slice((await ladder.offsetOf(playerId)) ?? 0, 1);
      rows.push({ ...entry, board, total: ladder.total });
    }
    return rows;
  });
}
