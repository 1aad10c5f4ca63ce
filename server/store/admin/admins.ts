import type { SelectQueryBuilder } from 'kysely';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { playerOfLink } from '../players/access-links.ts';

function admins(db: Database): SelectQueryBuilder<Tables, 'accounts', { player_id: string }> {
  return db.selectFrom('accounts').select('player_id').where('is_admin', '=', 1);
}

export async function hasAdmin(db: Database): Promise<boolean> {
  return (await admins(db).limit(1).executeTakeFirst()) !== undefined;
}

export async function isAdmin(db: Database, playerId: string): Promise<boolean> {
  return (await admins(db).where('player_id', '=', playerId).executeTakeFirst()) !== undefined;
}

export function setAdmin(db: Database, playerId: string, isOne: boolean): Promise<void> {
  return exclusively(db, (trx) => writeAdmin(trx, playerId, isOne));
}

/** Says whether the link was still good. */
export function claimAdmin(
  db: Database,
  linkHash: string,
  playerId: string,
  nowMs: number,
): Promise<boolean> {
  return exclusively(db, async (trx) => {
    const isGood = (await playerOfLink(trx, linkHash, nowMs)) === null && !(await hasAdmin(trx));
    if (isGood) await writeAdmin(trx, playerId, true);
    return isGood;
  });
}

async function writeAdmin(db: Database, playerId: string, isOne: boolean): Promise<void> {
  const account = db.updateTable('accounts').where('player_id', '=', playerId);
  await account.set({ is_admin: Number(isOne) }).execute();
  if (isOne) await db.deleteFrom('access_links').where('player_id', 'is', null).execute();
  await notePeopleChanged(db);
}
