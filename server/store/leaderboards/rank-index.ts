import type { BoardEntry } from '../../../shared/protocol/leaderboards.ts';
import type { Database } from '../db/schema.ts';
import { playerFromRow } from '../players/players.ts';

// A ladder is a sorted list with one rung for each player. To count a million rungs takes 100 ms,
// so a ladder is cut into flights whose sizes are stored: a position is the sum of the flights
// above plus a count within one.

/** A flight that grows to this is cut in two. */
export const MAX_FLIGHT_SIZE = 8192;
const KEY_DIGITS = 15;
const COST_OFFSET = 1e14;

export interface Ladder {
  id: string;
  /** When it can be thrown away, if it is for a period. */
  until?: number;
}

export interface Rung {
  cost: number;
  score: number;
  match_id: string;
  finished_at: number;
}

export interface Flight {
  from_key: string;
  size: number;
}

/** As text it sorts by cost, then earlier first, and it starts with the same digits for a tie. */
export function sortKeyOf({ cost, finished_at }: Rung, playerId: string): string {
  const digits = (value: number): string => String(value).padStart(KEY_DIGITS, '0');
  return digits(cost + COST_OFFSET) + digits(finished_at) + playerId;
}

const tieKeyOf = (sortKey: string): string => sortKey.slice(0, KEY_DIGITS);

/** Moves a player's rung, or without one takes them off the ladder. */
export async function setRung(
  db: Database,
  ladder: Ladder,
  playerId: string,
  rung: Rung | undefined,
): Promise<void> {
  const own = { ladder: ladder.id, player_id: playerId };
  const old = await db
    .selectFrom('rungs')
    .select(['sort_key', 'match_id'])
    .where((eb) => eb.and(own))
    .executeTakeFirst();
  if (old?.match_id === rung?.match_id) return;
  if (old) {
    await db
      .deleteFrom('rungs')
      .where((eb) => eb.and(own))
      .execute();
    await resizeFlight(db, ladder, old.sort_key, -1);
  }
  if (rung) {
    const { score, match_id, finished_at } = rung;
    const sort_key = sortKeyOf(rung, playerId);
    await db
      .insertInto('rungs')
      .values({ ...own, sort_key, score, match_id, finished_at })
      .execute();
    await resizeFlight(db, ladder, sort_key, 1);
  }
}

async function resizeFlight(db: Database, ladder: Ladder, key: string, by: number): Promise<void> {
  const { from_key, size } = (await db
    .selectFrom('flights')
    .select(['from_key', 'size'])
    .where('ladder', '=', ladder.id)
    .where('from_key', '<=', key)
    .orderBy('from_key', 'desc')
    .limit(1)
    .executeTakeFirst()) ?? { from_key: '', size: 0 };
  let flights = [{ from_key, size: size + by }];
  if (size + by >= MAX_FLIGHT_SIZE) {
    const half = MAX_FLIGHT_SIZE / 2;
    const middleKey = await keyAfter(db, ladder.id, from_key, half);
    flights = [
      { from_key, size: half },
      { from_key: middleKey, size: size + by - half },
    ];
  }
  await db
    .insertInto('flights')
    .values(flights.map((flight) => ({ ...flight, ladder: ladder.id, ends_at: ladder.until })))
    .onConflict((conflict) =>
      conflict
        .columns(['ladder', 'from_key'])
        .doUpdateSet((eb) => ({ size: eb.ref('excluded.size') })),
    )
    .execute();
}

async function keyAfter(
  db: Database,
  ladder: string,
  fromKey: string,
  steps: number,
): Promise<string> {
  const { sort_key } = await db
    .selectFrom('rungs')
    .select('sort_key')
    .where('ladder', '=', ladder)
    .where('sort_key', '>=', fromKey)
    .orderBy('sort_key')
    .limit(1)
    .offset(steps)
    .executeTakeFirstOrThrow();
  return sort_key;
}

/** Reads one ladder. Use it within a transaction, so that its counts stay true. */
export class LadderReader {
  readonly total: number;

  private constructor(
    private readonly db: Database,
    private readonly ladder: string,
    private readonly flights: Flight[],
  ) {
    this.total = flights.reduce((sum, { size }) => sum + size, 0);
  }

  static async open(db: Database, ladder: string): Promise<LadderReader> {
    const flights = db
      .selectFrom('flights')
      .select(['from_key', 'size'])
      .where('ladder', '=', ladder);
    return new LadderReader(db, ladder, await flights.orderBy('from_key').execute());
  }

  /** How many rungs are above a player's. */
  async offsetOf(playerId: string): Promise<number | undefined> {
    const own = await this.db
      .selectFrom('rungs')
      .select('sort_key')
      .where('player_id', '=', playerId)
      .where('ladder', '=', this.ladder)
      .executeTakeFirst();
    return own && this.countAbove(own.sort_key);
  }

  async slice(offset: number, limit: number): Promise<BoardEntry[]> {
    if (offset >= this.total || limit === 0) return [];
    const rows = await this.db
      .selectFrom('rungs')
      .innerJoin('players', 'players.id', 'rungs.player_id')
      .select(['sort_key', 'score', 'match_id', 'finished_at', 'id', 'name', 'bot'])
      .where('ladder', '=', this.ladder)
      .where('sort_key', '>=', offset === 0 ? '' : await this.keyAt(offset))
      .orderBy('sort_key')
      .limit(limit)
      .execute();
    let rank = offset === 0 ? 1 : 1 + (await this.countAbove(tieKeyOf(rows[0].sort_key)));
    return rows.map((row, index) => {
      if (index > 0 && row.score !== rows[index - 1].score) rank = offset + index + 1;
      const finishedAt = new Date(row.finished_at).toISOString();
      return {
        rank,
        player: playerFromRow(row),
        score: row.score,
        matchId: row.match_id,
        finishedAt,
      };
    });
  }

  private keyAt(offset: number): Promise<string> {
    let [index, steps] = [0, offset];
    while (steps >= this.flights[index].size) steps -= this.flights[index++].size;
    return keyAfter(this.db, this.ladder, this.flights[index].from_key, steps);
  }

  private async countAbove(key: string): Promise<number> {
    const index = this.flights.findLastIndex(({ from_key }) => from_key <= key);
    const { count } = await this.db
      .selectFrom('rungs')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('ladder', '=', this.ladder)
      .where('sort_key', '>=', this.flights[index].from_key)
      .where('sort_key', '<', key)
      .executeTakeFirstOrThrow();
    return this.flights.slice(0, index).reduce((sum, { size }) => sum + size, count);
  }
}
