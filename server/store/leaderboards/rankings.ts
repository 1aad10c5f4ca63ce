import type { Period } from '../../../shared/protocol/api/leaderboards.ts';
import { DAY_MS, spanAt } from '../../time/calendar.ts';
import { listingsOf } from '../clubs/privacy.ts';
import { readMeta, writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { setEntry, type Ranking, type RankEntry } from './rank-index.ts';

// A board has a ranking for all time and one for each period, or if it is a daily's, one for each
// day. Entries only repeat what `results` and `ratings` say, and can always be worked out again.

/** A player's place in the tables that rankings are made from. */
export interface RankedPlayer {
  playerId: string;
  board: string;
  daily: string | null;
}

interface PeriodRanking extends Ranking {
  from?: number;
}

/** Listed members are on no public ranking, but on its twin, which only their clubs read. */
export function privateRankingId(id: string): string {
  return `listed ${id}`;
}

export function dailyRankingId(board: string, day: string): string {
  return `${board} ${day}`;
}

export function rankingAt(
  board: string,
  period: Period,
  atMs: number,
  zone: string,
): PeriodRanking {
  if (period === 'all') return { id: board };
  const span = spanAt(period, atMs, zone);
  return { id: `${board} ${period} ${span.from}`, ...span };
}

/** Makes these players' entries true, on the rankings of the periods that include `atMs`. */
export async function refreshEntries(
  db: Database,
  rankedPlayers: RankedPlayer[],
  atMs: number,
): Promise<void> {
  const zone = await readMeta(db, 'time_zone');
  for (const ranked of rankedPlayers) {
    const { playerId, board, daily } = ranked;
    const player = db.selectFrom('players').select('banned').where('id', '=', playerId);
    if ((await player.executeTakeFirst())?.banned !== 0) continue;
    const isListed = (await listingsOf(db, [playerId])).size > 0;
    const rankings = daily
      ? [{ id: dailyRankingId(board, daily) }]
      : (['all', 'month', 'week', 'day'] as const).map((period) =>
          rankingAt(board, period, atMs, zone),
        );
    for (const ranking of rankings) {
      const entry =
        (await bestResult(db, ranked, ranking)) ?? (await latestRating(db, ranked, ranking));
      const id = isListed ? privateRankingId(ranking.id) : ranking.id;
      await setEntry(db, { ...ranking, id }, playerId, entry);
    }
  }
}

export async function dropEntries(db: Database, playerId: string): Promise<void> {
  const entries = db.selectFrom('rungs').select('ladder').where('player_id', '=', playerId);
  for (const { ladder: ranking } of await entries.execute())
    await setEntry(db, { id: ranking }, playerId, undefined);
}

/** Every board that a player has counted on, or that anyone has since a time. */
export function rankedPlayersWhere(
  db: Database,
  ...filter: ['player_id', '=', string] | ['finished_at', '>=', number]
): Promise<RankedPlayer[]> {
  const [column, operator, value] = filter;
  return db
    .selectFrom('results')
    .select(['player_id as playerId', 'board', 'daily'])
    .where('cost', 'is not', null)
    .where(column, operator, value)
    .union(
      db
        .selectFrom('ratings')
        .select((eb) => ['player_id as playerId', 'board', eb.lit(null).as('daily')])
        .where(column, operator, value),
    )
    .$narrowType<{ board: string }>()
    .execute();
}

/** In another zone the periods begin at other times, so their rankings are made anew. */
export async function useTimeZone(db: Database, zone: string, nowMs: number): Promise<void> {
  if ((await readMeta(db, 'time_zone')) === zone) return;
  await exclusively(db, async (trx) => {
    await writeMeta(trx, 'time_zone', zone);
    await dropRankingsEndedBy(trx, Number.MAX_SAFE_INTEGER);
    const recent = await rankedPlayersWhere(trx, 'finished_at', '>=', nowMs - 32 * DAY_MS);
    await refreshEntries(trx, recent, nowMs);
  });
}

export async function dropRankingsEndedBy(db: Database, atMs: number): Promise<void> {
  const ended = db.selectFrom('flights').select('ladder').where('ends_at', '<=', atMs);
  await db.deleteFrom('rungs').where('ladder', 'in', ended).execute();
  await db.deleteFrom('flights').where('ladder', 'in', ended).execute();
}

/** The first time that the player reached their best. A row must have a replay behind it. */
function bestResult(
  db: Database,
  { playerId, board, daily }: RankedPlayer,
  { from = 0, until = Number.MAX_SAFE_INTEGER }: PeriodRanking,
): Promise<RankEntry | undefined> {
  return db
    .selectFrom('results')
    .innerJoin('replays', 'replays.match_id', 'results.match_id')
    .select(['cost', 'score', 'results.match_id', 'finished_at'])
    .$narrowType<{ cost: number; score: number }>()
    .where('player_id', '=', playerId)
    .where((eb) => eb.between('finished_at', from, until - 1))
    .where('board', '=', board)
    .where('daily', daily === null ? 'is' : '=', daily)
    .where('cost', 'is not', null)
    .orderBy('cost')
    .orderBy('finished_at')
    .orderBy('results.match_id')
    .limit(1)
    .executeTakeFirst();
}

async function latestRating(
  db: Database,
  { playerId, board }: RankedPlayer,
  { from = 0, until = Number.MAX_SAFE_INTEGER }: PeriodRanking,
): Promise<RankEntry | undefined> {
  const latest = await db
    .selectFrom('ratings')
    .leftJoin('replays', 'replays.match_id', 'ratings.match_id')
    .select(['score', 'replays.match_id', 'finished_at'])
    .where('player_id', '=', playerId)
    .where('board', '=', board)
    .where((eb) => eb.between('finished_at', from, until - 1))
    .where('listed', '=', 1)
    .orderBy('turn', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.match_id
    ? { ...latest, match_id: latest.match_id, cost: -latest.score }
    : undefined;
}
