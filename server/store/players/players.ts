import type { Player } from '../../../shared/match/log.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { isReserved, keysOf } from './account-names.ts';

const HASHES_AT_ONCE = 1000;

export interface Identity {
  player: Player;
  hasAccount: boolean;
  banned: boolean;
  createdAt: number;
  seenAt: number;
}

/** A value and not an error, because an error's class does not survive the crossing between threads. */
export type NameObstacle = 'name_reserved' | undefined;

export function playerFromRow(row: { id: string; name: string; bot: number }): Player {
  return { id: row.id, name: row.name, ...(row.bot === 1 && { bot: true }) };
}

export function addPlayer(
  db: Database,
  { id, name, bot }: Player,
  tokenHash: string,
  atMs: number,
): Promise<NameObstacle> {
  return exclusively(db, async (trx) => {
    if (await isReserved(trx, name, id)) return 'name_reserved';
    await trx
      .insertInto('players')
      .values({ id, name, bot: bot ? 1 : 0, banned: 0, created_at: atMs, seen_at: atMs })
      .execute();
    await addToken(trx, id, tokenHash, atMs);
    return undefined;
  });
}

export async function addToken(
  db: Database,
  playerId: string,
  hash: string,
  atMs: number,
): Promise<void> {
  await db.insertInto('tokens').values({ hash, player_id: playerId, created_at: atMs }).execute();
}

export async function identityByToken(
  db: Database,
  tokenHash: string,
): Promise<Identity | undefined> {
  return (await identitiesByTokens(db, [tokenHash])).get(tokenHash);
}

export async function identitiesByTokens(
  db: Database,
  hashes: string[],
): Promise<Map<string, Identity>> {
  const found = new Map<string, Identity>();
  for (let from = 0; from < hashes.length; from += HASHES_AT_ONCE) {
    const rows = await db
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player_id')
      .leftJoin('accounts', 'accounts.player_id', 'players.id')
      .selectAll('players')
      .select(['name_key', 'hash'])
      .where('hash', 'in', hashes.slice(from, from + HASHES_AT_ONCE))
      .execute();
    for (const row of rows) found.set(row.hash, identityFromRow(row));
  }
  return found;
}

export async function identity(db: Database, id: string): Promise<Identity | undefined> {
  const row = await db
    .selectFrom('players')
    .leftJoin('accounts', 'accounts.player_id', 'players.id')
    .selectAll('players')
    .select('name_key')
    .where('id', '=', id)
    .executeTakeFirst();
  return row && identityFromRow(row);
}

function identityFromRow(row: Tables['players'] & { name_key: string | null }): Identity {
  return {
    player: playerFromRow(row),
    hasAccount: row.name_key !== null,
    banned: row.banned === 1,
    createdAt: row.created_at,
    seenAt: row.seen_at,
  };
}

export async function noteSeen(db: Database, id: string, atMs: number): Promise<void> {
  await db.updateTable('players').set({ seen_at: atMs }).where('id', '=', id).execute();
}

export function renamePlayer(db: Database, id: string, name: string): Promise<NameObstacle> {
  return exclusively(db, (trx) => setName(trx, id, name));
}

async function setName(db: Database, id: string, name: string): Promise<NameObstacle> {
  if (await isReserved(db, name, id)) return 'name_reserved';
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
  await db.updateTable('accounts').set(keysOf(name)).where('player_id', '=', id).execute();
  return undefined;
}

export async function countMatches(db: Database, playerId: string): Promise<number> {
  const { count } = await db
    .selectFrom('results')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', '=', playerId)
    .executeTakeFirstOrThrow();
  return count;
}
