import { MAX_SIGN_IN_ATTEMPTS, SIGN_IN_WINDOW_MINUTES } from '../../../shared/protocol/limits.ts';
import { nameKey } from '../../../shared/protocol/name-key.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { addToken, isReserved, type NameObstacle } from './players.ts';

export interface PasswordAttempt {
  playerId: string;
  passwordHash: string;
  isAllowed: boolean;
}

/** Makes a guest's name their own, or changes a password. Every token but the one to keep is revoked. */
export function setPassword(
  db: Database,
  playerId: string,
  passwordHash: string,
  keptTokenHash = '',
): Promise<NameObstacle> {
  return exclusively(db, async (trx) => {
    const player = trx.selectFrom('players').select('name').where('id', '=', playerId);
    const { name } = await player.executeTakeFirstOrThrow();
    if (await isReserved(trx, name, playerId)) return 'name_reserved';
    const fresh = { password_hash: passwordHash, attempts: 0, attempts_since: 0 };
    await trx
      .insertInto('accounts')
      .values({ player_id: playerId, name_key: nameKey(name), ...fresh })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(fresh))
      .execute();
    await trx
      .deleteFrom('tokens')
      .where('player_id', '=', playerId)
      .where('hash', '!=', keptTokenHash)
      .execute();
    await notePeopleChanged(trx);
    return undefined;
  });
}

/** Counts a try at an account's password before it is checked, so that tries at once count too. */
export function countAttempt(
  db: Database,
  name: string,
  nowMs: number,
): Promise<PasswordAttempt | undefined> {
  return exclusively(db, async (trx) => {
    const query = trx.selectFrom('accounts').selectAll().where('name_key', '=', nameKey(name));
    const account = await query.executeTakeFirst();
    if (!account) return undefined;
    const isFresh = Math.abs(nowMs - account.attempts_since) >= SIGN_IN_WINDOW_MINUTES * 60_000;
    const count = isFresh
      ? { attempts: 1, attempts_since: nowMs }
      : { attempts: account.attempts + 1 };
    const isAllowed = count.attempts <= MAX_SIGN_IN_ATTEMPTS;
    if (isAllowed) {
      await trx
        .updateTable('accounts')
        .set(count)
        .where('player_id', '=', account.player_id)
        .execute();
    }
    return { playerId: account.player_id, passwordHash: account.password_hash, isAllowed };
  });
}

export async function forgetAttempts(db: Database, playerId: string): Promise<void> {
  await db
    .updateTable('accounts')
    .set({ attempts_since: 0 })
    .where('player_id', '=', playerId)
    .execute();
}

/** Says whether it did: a password that was changed while it was being checked signs nobody in. */
export function signIn(
  db: Database,
  attempt: PasswordAttempt,
  tokenHash: string,
  atMs: number,
): Promise<boolean> {
  const still = { player_id: attempt.playerId, password_hash: attempt.passwordHash };
  return exclusively(db, async (trx) => {
    const account = await trx
      .selectFrom('accounts')
      .select('player_id')
      .where((eb) => eb.and(still))
      .executeTakeFirst();
    if (account) await addToken(trx, attempt.playerId, tokenHash, atMs);
    return account !== undefined;
  });
}

export function revokeToken(db: Database, tokenHash: string): Promise<void> {
  return exclusively(db, async (trx) => {
    await trx.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
    await notePeopleChanged(trx);
  });
}
