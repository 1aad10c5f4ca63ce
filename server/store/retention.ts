import type { Database } from './db/schema.ts';
import { exclusively } from './db/transactions.ts';
import { dropRankingsEndedBy } from './leaderboards/rankings.ts';

// Each of these looks before it writes, so that an idle server writes nothing, and does a bounded
// amount, so that the journal never waits long behind it. A boolean says that there may be more.

const BATCH_SIZE = 200;

export async function dropEndedRankings(db: Database, nowMs: number): Promise<void> {
  const ended = db.selectFrom('flights').select('ladder').where('ends_at', '<=', nowMs).limit(1);
  if (await ended.executeTakeFirst())
    await exclusively(db, (trx) => dropRankingsEndedBy(trx, nowMs));
}

/** A replay that is behind a board's row is kept, and looked at again when as long has passed. */
export async function expireReplays(
  db: Database,
  keptBefore: number,
  nowMs: number,
): Promise<boolean> {
  const query = db.selectFrom('matches').select('id').where('kept_at', '<', keptBefore);
  const due = (await query.limit(BATCH_SIZE).execute()).map(({ id }) => id);
  if (due.length === 0) return false;
  await exclusively(db, async (trx) => {
    const needed = trx
      .selectFrom('results')
      .innerJoin('rungs', (join) =>
        join
          .onRef('rungs.player_id', '=', 'results.player_id')
          .onRef('rungs.match_id', '=', 'results.match_id'),
      )
      .select('results.match_id')
      .where('results.match_id', 'in', due);
    const matches = trx.updateTable('matches').where('id', 'in', due);
    await matches.set({ kept_at: nowMs }).execute();
    await matches.set({ kept_at: null }).where('id', 'not in', needed).execute();
    await trx
      .deleteFrom('replays')
      .where('match_id', 'in', due)
      .where('match_id', 'not in', needed)
      .execute();
  });
  return due.length === BATCH_SIZE;
}

/** Guests who have finished no match, are in no club and keep nothing here. The banned stay, so that they stay banned. */
export async function expireGuests(
  db: Database,
  seenBefore: number,
  inRooms: Set<string>,
): Promise<boolean> {
  let idle = db
    .selectFrom('players')
    .select('id')
    .where('seen_at', '<', seenBefore)
    .where('banned', '=', 0)
    .where(
      'id',
      'not in',
      db.selectFrom('rooms').select('lone_player_id').where('lone_player_id', 'is not', null),
    );
  for (const table of [
    'results',
    'cup_players',
    'club_members',
    'accounts',
    'saved_puzzles',
    'named_saves',
    'reports',
  ] as const) {
    idle = idle.where((eb) =>
      eb.not(
        eb.exists(
          eb.selectFrom(table).select('player_id').whereRef('player_id', '=', 'players.id'),
        ),
      ),
    );
  }
  const due = (await idle.limit(BATCH_SIZE).execute()).flatMap(({ id }) =>
    inRooms.has(id) ? [] : id,
  );
  if (due.length === 0) return false;
  await exclusively(db, async (trx) => {
    const stillIdle = idle.where('id', 'in', due);
    for (const table of ['tokens', 'transfer_codes', 'access_links', 'daily_attempts'] as const)
      await trx.deleteFrom(table).where('player_id', 'in', stillIdle).execute();
    await trx.deleteFrom('players').where('id', 'in', stillIdle).execute();
  });
  return due.length === BATCH_SIZE;
}
