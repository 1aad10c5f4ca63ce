import type { SelectQueryBuilder } from 'kysely';
import type { LeaderboardEntry } from '../../../shared/protocol/api/leaderboards.ts';
import type { Database, Tables } from '../db/schema.ts';
import { playerFromRow } from '../players/players.ts';

// A ranking is a sorted list with one entry for each player. To count a million entries takes 100 ms,
// so a ranking is cut into buckets whose sizes are stored: a position is the sum of the buckets
// above plus a count within one. The tables have older names: entries are in `rungs` and buckets in
// `flights`, and their column `ladder` holds the ranking's id.

/** A bucket that grows to this is cut in two. */
export const MAX_BUCKET_SIZE = 8192;
const KEY_DIGITS = 15;
const COST_OFFSET = 1e14;

export interface Ranking {
  id: string;
  /** When it can be thrown away, if it is for a period. */
  until?: number;
}

export interface RankEntry {
  cost: number;
  score: number;
  match_id: string;
  finished_at: number;
}

export interface Bucket {
  from_key: string;
  size: number;
}

/** As text it sorts by cost, then earlier first, and it starts with the same digits for a tie. */
export function sortKeyOf({ cost, finished_at }: RankEntry, playerId: string): string {
  const digits = (value: number): string => String(value).padStart(KEY_DIGITS, '0');
  return digits(cost + COST_OFFSET) + digits(finished_at) + playerId;
}

const tieKeyOf = (sortKey: string): string => sortKey.slice(0, KEY_DIGITS);

/** Moves a player's entry, or without one takes them off the ranking. */
export async function setEntry(
  db: Database,
  ranking: Ranking,
  playerId: string,
  entry: RankEntry | undefined,
): Promise<void> {
  const own = { ladder: ranking.id, player_id: playerId };
  const old = await db
    .selectFrom('rungs')
    .select(['sort_key', 'match_id'])
    .where((eb) => eb.and(own))
    .executeTakeFirst();
  if (old?.match_id === entry?.match_id) return;
  if (old) {
    await db
      .deleteFrom('rungs')
      .where((eb) => eb.and(own))
      .execute();
    await resizeBucket(db, ranking, old.sort_key, -1);
  }
  if (entry) {
    const { score, match_id, finished_at } = entry;
    const sort_key = sortKeyOf(entry, playerId);
    await db
      .insertInto('rungs')
      .values({ ...own, sort_key, score, match_id, finished_at })
      .execute();
    await resizeBucket(db, ranking, sort_key, 1);
  }
}

async function resizeBucket(
  db: Database,
  ranking: Ranking,
  key: string,
  by: number,
): Promise<void> {
  const { from_key, size } = (await db
    .selectFrom('flights')
    .select(['from_key', 'size'])
    .where('ladder', '=', ranking.id)
    .where('from_key', '<=', key)
    .orderBy('from_key', 'desc')
    .limit(1)
    .executeTakeFirst()) ?? { from_key: '', size: 0 };
  let buckets = [{ from_key, size: size + by }];
  if (size + by >= MAX_BUCKET_SIZE) {
    const half = MAX_BUCKET_SIZE / 2;
    const middleKey = await keyAfter(db, ranking.id, from_key, half);
    buckets = [
      { from_key, size: half },
      { from_key: middleKey, size: size + by - half },
    ];
  }
  await db
    .insertInto('flights')
    .values(buckets.map((bucket) => ({ ...bucket, ladder: ranking.id, ends_at: ranking.until })))
    .onConflict((conflict) =>
      conflict
        .columns(['ladder', 'from_key'])
        .doUpdateSet((eb) => ({ size: eb.ref('excluded.size') })),
    )
    .execute();
}

async function keyAfter(
  db: Database,
  ranking: string,
  fromKey: string,
  steps: number,
): Promise<string> {
  const { sort_key } = await db
    .selectFrom('rungs')
    .select('sort_key')
    .where('ladder', '=', ranking)
    .where('sort_key', '>=', fromKey)
    .orderBy('sort_key')
    .limit(1)
    .offset(steps)
    .executeTakeFirstOrThrow();
  return sort_key;
}

type EntryRow = Omit<RankEntry, 'cost'> & Parameters<typeof playerFromRow>[0];

/** Rows in order, the first of which is at `offset`. Equal scores share a rank. */
export function entriesFrom(
  rows: EntryRow[],
  offset: number,
  firstRank: number,
): LeaderboardEntry[] {
  let rank = firstRank;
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

/** Reads one ranking. Use it within a transaction, so that its counts stay true. */
export class RankIndex {
  readonly total: number;

  private constructor(
    private readonly db: Database,
    private readonly ranking: string,
    private readonly buckets: Bucket[],
  ) {
    this.total = buckets.reduce((sum, { size }) => sum + size, 0);
  }

  static async open(db: Database, ranking: string): Promise<RankIndex> {
    const buckets = db
      .selectFrom('flights')
      .select(['from_key', 'size'])
      .where('ladder', '=', ranking);
    return new RankIndex(db, ranking, await buckets.orderBy('from_key').execute());
  }

  /** How many entries are above a player's. */
  async offsetOf(playerId: string): Promise<number | undefined> {
    const own = await this.db
      .selectFrom('rungs')
      .select('sort_key')
      .where('player_id', '=', playerId)
      .where('ladder', '=', this.ranking)
      .executeTakeFirst();
    return own && this.countAbove(own.sort_key);
  }

  async entryOf(playerId: string): Promise<LeaderboardEntry | undefined> {
    const rows = await this.rows.where('player_id', '=', playerId).execute();
    if (rows.length === 0) return undefined;
    return entriesFrom(rows, 0, 1 + (await this.countAbove(tieKeyOf(rows[0].sort_key))))[0];
  }

  async slice(offset: number, limit: number): Promise<LeaderboardEntry[]> {
    if (offset >= this.total || limit === 0) return [];
    const rows = await this.rows
      .where('sort_key', '>=', offset === 0 ? '' : await this.keyAt(offset))
      .orderBy('sort_key')
      .limit(limit)
      .execute();
    const firstRank = offset === 0 ? 1 : 1 + (await this.countAbove(tieKeyOf(rows[0].sort_key)));
    return entriesFrom(rows, offset, firstRank);
  }

  private get rows(): SelectQueryBuilder<
    Tables,
    'rungs' | 'players',
    EntryRow & { sort_key: string }
  > {
    return this.db
      .selectFrom('rungs')
      .innerJoin('players', 'players.id', 'rungs.player_id')
      .select(['sort_key', 'score', 'match_id', 'finished_at', 'id', 'name', 'bot'])
      .where('ladder', '=', this.ranking);
  }

  private keyAt(offset: number): Promise<string> {
    let [index, steps] = [0, offset];
    while (steps >= this.buckets[index].size) steps -= this.buckets[index++].size;
    return keyAfter(this.db, this.ranking, this.buckets[index].from_key, steps);
  }

  private async countAbove(key: string): Promise<number> {
    const index = this.buckets.findLastIndex(({ from_key }) => from_key <= key);
    const { count } = await this.db
      .selectFrom('rungs')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('ladder', '=', this.ranking)
      .where('sort_key', '>=', this.buckets[index].from_key)
      .where('sort_key', '<', key)
      .executeTakeFirstOrThrow();
    return this.buckets.slice(0, index).reduce((sum, { size }) => sum + size, count);
  }
}
