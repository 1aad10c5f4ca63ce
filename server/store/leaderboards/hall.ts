import { PLACE_POINTS, type Hall, type OverallRow } from '../../../shared/protocol/api/hall.ts';
import type {
  LeaderboardEntry,
  LeaderboardInfo,
} from '../../../shared/protocol/api/leaderboards.ts';
import { countMedals, medalFor } from '../../../shared/match/medals.ts';
import type { Database } from '../db/schema.ts';
import { consistently } from '../db/transactions.ts';
import { bestsInClub, bestsOf, firstsAmong, records } from './bests.ts';
import { openRanking } from './ranking-reader.ts';

const OVERALL_ROWS = 10;

export interface HallQuery {
  /** The leaderboards that have an all-time ranking. */
  boards: LeaderboardInfo[];
  viewerId?: string;
  clubId?: string;
}

type Placed = Omit<OverallRow, 'medals'>;

export function hall(db: Database, { boards, viewerId = '', clubId }: HallQuery): Promise<Hall> {
  return consistently(db, async (trx) => {
    const [main, tops]: [Hall['main'], LeaderboardEntry[]] = [[], []];
    for (const board of boards.filter((each) => each.main)) {
      const ranking = await openRanking(trx, board.id, clubId);
      const top = await ranking.slice(0, PLACE_POINTS.length);
      const you =
        top.find(({ player }) => player.id === viewerId) ?? (await ranking.entryOf(viewerId));
      main.push({ board, total: ranking.total, record: top.at(0) ?? null, you: you ?? null });
      tops.push(...top);
    }
    const placed = placedBy(tops).filter(
      ({ player }, at) => at < OVERALL_ROWS || player.id === viewerId,
    );

    const ids = boards.map(({ id }) => id);
    const inClub = clubId === undefined ? undefined : await bestsInClub(trx, ids, clubId);
    const bests =
      inClub ??
      (await bestsOf(
        trx,
        main.map(({ board }) => board.id),
        placed.map(({ player }) => player.id),
      ));
    const firsts = inClub ? firstsAmong(inClub) : await records(trx, ids);
    const medalsOf = ({ player }: Placed): OverallRow['medals'] =>
      countMedals(
        bests
          .filter((best) => best.player.id === player.id)
          .map(({ board, score }) =>
            medalFor(main.find((each) => each.board.id === board)?.board.medals, score),
          ),
      );
    return {
      main,
      overall: placed.map((row) => ({ ...row, medals: medalsOf(row) })),
      others: boards.flatMap((board) => {
        const first = firsts.find((best) => best.board === board.id);
        return first && !board.main ? { ...first, board } : [];
      }),
    };
  });
}

/** Best first, by the points for their places on all main leaderboards. */
function placedBy(entries: LeaderboardEntry[]): Placed[] {
  const rows = new Map<string, Placed>();
  for (const { player, rank } of entries) {
    const row = rows.get(player.id) ?? { rank: 0, player, points: 0, records: 0 };
    row.points += PLACE_POINTS[rank - 1];
    row.records += Number(rank === 1);
    rows.set(player.id, row);
  }
  const sorted = [...rows.values()].sort((a, b) => b.points - a.points);
  return sorted.map((row) => ({
    ...row,
    rank: 1 + sorted.findIndex(({ points }) => points === row.points),
  }));
}
