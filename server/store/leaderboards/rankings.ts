import type { Period } from '../../../shared/protocol/leaderboards.ts';
import { DAY_MS, spanAt } from '../../time/calendar.ts';
import { readMeta, writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { setRung, type Ladder, type Rung } from './rank-index.ts';

// A board has a ladder for all time and one for each period, or if it is a daily's, one for each
// day. Rungs only repeat what `results` and `ratings` say, and can always be worked out again.

/** A player's place in the tables that ladders are made from. */
export interface Standee {
  playerId: string;
  board: string;
  daily: string | null;
}

interface BoardLadder extends Ladder {
  from?: number;
}

export function dailyLadderId(board: string, day: string): string {
  return `${board} ${day}`;
}

export function ladderAt(board: string, period: Period, atMs: number, zone: string): BoardLadder {
  if (period === 'all') return { id: board };
  const span = spanAt(period, atMs, zone);
  return { id: `${board} ${period} ${span.from}`, ...span };
}

/** Makes these players' rungs true, on the ladders of the periods that include `atMs`. */
export async function refreshRungs(db: Database, standees: Standee[], atMs: number): Promise<void> {
  const zone = await readMeta(db, 'time_zone');
  for (const standee of standees) {
    const { playerId, board, daily } = standee;
    const player = db.selectFrom('players').select('banned').where('id', '=', playerId);
    if ((await player.executeTakeFirst())?.banned !== 0) continue;
    const ladders = daily
      ? [{ id: dailyLadderId(board, daily) }]
      : (['all', 'month', 'week', 'day'] as const).map((period) =>
          ladderAt(board, period, atMs, zone),
        );
    for (const ladder of ladders) {
      const rung =
        (await bestResult(db, standee, ladder)) ?? (await latestRating(db, standee, ladder));
      await setRung(db, ladder, playerId, rung);
    }
  }
}

export async function dropRungs(db: Database, playerId: string): Promise<void> {
  const rungs = db.selectFrom('rungs').select('ladder').where('player_id', '=', playerId);
  for (const { ladder } of await rungs.execute())
    await setRung(db, { id: ladder }, playerId, undefined);
}

/** Every board that a player has counted on, or that anyone has since a time. */
export function standeesWhere(
  db: Database,
  ...filter: ['player_id', '=', string] | ['finished_at', '>=', number]
): Promise<Standee[]> {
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

/** In another zone the periods begin at other times, so their ladders are made anew. */
export async function useTimeZone(db: Database, zone: string, nowMs: number): Promise<void> {
  if ((await readMeta(db, 'time_zone')) === zone) return;
  await exclusively(db, async (trx) => {
    await writeMeta(trx, 'time_zone', zone);
    await dropLaddersEndedBy(trx, Number.MAX_SAFE_INTEGER);
    const recent = await standeesWhere(trx, 'finished_at', '>=', nowMs - 32 * DAY_MS);
    await refreshRungs(trx, recent, nowMs);
  });
}

export async function dropLaddersEndedBy(db: Database, atMs: number): Promise<void> {
  const ended = db.selectFrom('flights').select('ladder').where('ends_at', '<=', atMs);
  await db.deleteFrom('rungs').where('ladder', 'in', ended).execute();
  await db.deleteFrom('flights').where('ladder', 'in', ended).execute();
}

/** The first time that the player reached their best. A row must have a replay behind it. */
function bestResult(
  db: Database,
  { playerId, board, daily }: Standee,
  { from = 0, until = Number.MAX_SAFE_INTEGER }: BoardLadder,
): Promise<Rung | undefined> {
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
  { playerId, board }: Standee,
  { from = 0, until = Number.MAX_SAFE_INTEGER }: BoardLadder,
): Promise<Rung | undefined> {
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
