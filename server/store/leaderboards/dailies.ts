import type { DailyTable, DailyTableEntry } from '../../../shared/protocol/api/dailies.ts';
import { pointsFor } from '../../../shared/ranking/points.ts';
import { dayBefore } from '../../time/calendar.ts';
import { readMeta, UPGRADE_DAY, writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { consistently } from '../db/transactions.ts';
import { openRanking } from './ranking-reader.ts';
import { dailyRankingId } from './rankings.ts';

export interface DailyTry {
  playerId: string;
  game: string;
  day: string;
}

export interface FirstAttempt {
  roomCode: string;
  isOver: boolean;
}

/**
 * Says what a match that this room is about to start would be. The room that has the claim may ask
 * again until it has a result, so a start that a crash undid costs nothing. Until then no other
 * room may deal the challenge, not even for practice.
 */
export async function claimDaily(
  db: Database,
  attempt: DailyTry,
  roomCode: string,
): Promise<'first' | 'practice' | 'elsewhere'> {
  const { playerId, game, day } = attempt;
  await db
    .insertInto('daily_attempts')
    .values({ player_id: playerId, daily: day, game, room_code: roomCode })
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'daily', 'game'])
        .doUpdateSet({ room_code: roomCode })
        .where('daily_attempts.room_code', 'not in', db.selectFrom('rooms').select('code')),
    )
    .execute();
  const first = await firstAttempt(db, attempt);
  if (first?.isOver) return 'practice';
  return first?.roomCode === roomCode ? 'first' : 'elsewhere';
}

export async function firstAttempt(
  db: Database,
  { playerId, game, day }: DailyTry,
): Promise<FirstAttempt | undefined> {
  const claim = await db
    .selectFrom('daily_attempts')
    .select('room_code')
    .where((eb) => eb.and({ player_id: playerId, daily: day, game }))
    .executeTakeFirst();
  if (!claim) return undefined;
  const result = await db
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .select('id')
    .where((eb) => eb.and({ player_id: playerId, 'results.daily': day, game }))
    .executeTakeFirst();
  return { roomCode: claim.room_code, isOver: result !== undefined };
}

/** The last day whose dailies have their earlier options. On a new database there is none, and it is empty. */
export async function lastUnvariedDay(db: Database, today: string): Promise<string> {
  if ((await readMeta(db, 'dailies_vary_after')) === UPGRADE_DAY)
    await writeMeta(db, 'dailies_vary_after', today);
  return readMeta(db, 'dailies_vary_after');
}

/** A streak that reaches yesterday is still alive. */
export async function streak(db: Database, playerId: string, today: string): Promise<number> {
  const query = db.selectFrom('daily_attempts').select('daily').where('player_id', '=', playerId);
  const days = new Set((await query.execute()).map(({ daily }) => daily));
  let length = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day))
    length++;
  return length;
}

/** A table longer than this is worked out at most once in `TABLE_REUSE_MS`, however many ask. */
const LONG_TABLE = 500;
const TABLE_REUSE_MS = 5000;
const longTables = new Map<string, DailyTableEntry[]>();

export interface TableQuery {
  boards: { id: string; game: string }[];
  days: string[];
  limit: number;
  offset: number;
  playerId?: string;
  clubId?: string;
}

export async function dailyTable(
  db: Database,
  { boards, days, limit, offset, playerId, clubId }: TableQuery,
): Promise<Omit<DailyTable, 'date'>> {
  const key = JSON.stringify([boards, days, clubId]);
  const entries = await consistently(
    db,
    async (trx) => longTables.get(key) ?? wholeTable(trx, boards, days, clubId),
  );
  if (entries.length > LONG_TABLE && !longTables.has(key)) {
    longTables.set(key, entries);
    setTimeout(() => longTables.delete(key), TABLE_REUSE_MS).unref();
  }
  const you = entries.find(({ player }) => player.id === playerId) ?? null;
  return {
    entries: entries.slice(offset, offset + limit),
    total: entries.length,
    you,
    yourOffset: you && entries.indexOf(you),
  };
}

/** Scores in different games do not add up, so each board gives points by rank. */
async function wholeTable(
  db: Database,
  boards: TableQuery['boards'],
  days: string[],
  clubId?: string,
): Promise<DailyTableEntry[]> {
  const byPlayer = new Map<string, DailyTableEntry>();
  for (const { id, game, day } of days.flatMap((each) =>
    boards.map((board) => ({ ...board, day: each })),
  )) {
    const ranking = await openRanking(db, dailyRankingId(id, day), clubId);
    for (const { rank, player } of await ranking.slice(0, ranking.total)) {
      const entry = byPlayer.get(player.id) ?? { rank: 0, player, total: 0, points: {} };
      const points = pointsFor(rank, ranking.total);
      entry.points[game] = points + (game in entry.points ? entry.points[game] : 0);
      entry.total += points;
      byPlayer.set(player.id, entry);
    }
  }
  const entries = [...byPlayer.values()].sort((a, b) => b.total - a.total);
  entries.forEach((entry, index) => {
    const isTied = index > 0 && entry.total === entries[index - 1].total;
    entry.rank = isTied ? entries[index - 1].rank : index + 1;
  });
  return entries;
}
