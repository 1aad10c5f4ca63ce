import type { SelectQueryBuilder } from 'kysely';
import type { Player } from '../../../shared/match/log.ts';
import type { Role } from '../../../shared/protocol/api/clubs.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { isReserved, keysOf } from './account-names.ts';

const HASHES_AT_ONCE = 1000;

/** A player's roles. It is plain data, as it goes with their socket to the room's process. */
export interface Membership {
  /** By club id. */
  roles: Partial<Record<string, Role>>;
  /** The club that made this player from its list of names. */
  listedIn?: string;
  isAdmin?: boolean;
}

export interface Identity {
  player: Player;
  membership: Membership;
  hasAccount: boolean;
  hasPassword: boolean;
  /** The provider by which they sign on. */
  issuer: string | null;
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
    const rows = await withAccounts(db)
      .innerJoin('tokens', 'tokens.player_id', 'players.id')
      .select('hash')
      .where('hash', 'in', hashes.slice(from, from + HASHES_AT_ONCE))
      .execute();
    (await identitiesFrom(db, rows)).forEach((each, index) => found.set(rows[index].hash, each));
  }
  return found;
}

export async function identity(db: Database, id: string): Promise<Identity | undefined> {
  const rows = await withAccounts(db).where('id', '=', id).execute();
  return (await identitiesFrom(db, rows)).at(0);
}

type IdentityRow = Tables['players'] & {
  password_hash: string | null;
  issuer: string | null;
  is_admin: number | null;
};

function withAccounts(db: Database): SelectQueryBuilder<Tables, 'players', IdentityRow> {
  return db
    .selectFrom('players')
    .leftJoin('accounts', 'accounts.player_id', 'players.id')
    .selectAll('players')
    .select(['password_hash', 'issuer', 'is_admin']);
}

async function identitiesFrom(db: Database, rows: IdentityRow[]): Promise<Identity[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const clubs = await db
    .selectFrom('club_members')
    .selectAll()
    .where('player_id', 'in', ids)
    .execute();
  return rows.map((row) => {
    const own = clubs.filter(({ player_id }) => player_id === row.id);
    const listing = own.find(({ listed_name }) => listed_name !== null);
    return {
      player: playerFromRow({ ...row, name: listing?.listed_name ?? row.name }),
      membership: {
        roles: Object.fromEntries(own.map(({ club_id, role }) => [club_id, role])),
        listedIn: listing?.club_id,
        isAdmin: row.is_admin === 1 && row.banned === 0,
      },
      hasAccount: row.password_hash !== null,
      hasPassword: Boolean(row.password_hash),
      issuer: row.issuer,
      banned: row.banned === 1,
      createdAt: row.created_at,
      seenAt: row.seen_at,
    };
  });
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
