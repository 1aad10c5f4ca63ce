import { MAX_SIGN_IN_ATTEMPTS, SIGN_IN_WINDOW_MINUTES } from '../../../shared/protocol/limits.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { playerOfLink } from './access-links.ts';
import { accountNamed, isReserved, keysOf } from './account-names.ts';
import { addToken, type NameObstacle } from './players.ts';

export interface PasswordAttempt {
  playerId: string;
  passwordHash: string;
  isAllowed: boolean;
  /** The device whose tries it counts among, unless it is a try at signing in. */
  tokenHash?: string;
}

interface Count {
  attempts: number;
  attempts_since: number;
}

/** Makes a guest's name their own, or changes a password. Every token but the one to keep is revoked. */
export function setPassword(
  db: Database,
  playerId: string,
  passwordHash: string,
  keptTokenHash = '',
): Promise<NameObstacle> {
  return exclusively(db, (trx) => writePassword(trx, playerId, passwordHash, keptTokenHash));
}

/** Sets the password of the link's player, and signs only this device in as them. */
export function resetPasswordByLink(
  db: Database,
  hashes: { link: string; password: string; token: string },
  nowMs: number,
): Promise<NameObstacle | 'stale_link'> {
  return exclusively(db, async (trx) => {
    const playerId = await playerOfLink(trx, hashes.link, nowMs);
    if (!playerId) return 'stale_link';
    const obstacle = await writePassword(trx, playerId, hashes.password, '');
    if (!obstacle) await addToken(trx, playerId, hashes.token, nowMs);
    return obstacle;
  });
}

async function writePassword(
  db: Database,
  playerId: string,
  passwordHash: string,
  keptTokenHash: string,
): Promise<NameObstacle> {
  const player = db.selectFrom('players').select('name').where('id', '=', playerId);
  const { name } = await player.executeTakeFirstOrThrow();
  if (await isReserved(db, name, playerId)) return 'name_reserved';
  const fresh = { password_hash: passwordHash, attempts: 0, attempts_since: 0 };
  await db
    .insertInto('accounts')
    .values({ player_id: playerId, ...keysOf(name), ...fresh })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(fresh))
    .execute();
  await db
    .deleteFrom('tokens')
    .where('player_id', '=', playerId)
    .where('hash', '!=', keptTokenHash)
    .execute();
  for (const table of ['transfer_codes', 'access_links'] as const)
    await db.deleteFrom(table).where('player_id', '=', playerId).execute();
  await notePeopleChanged(db);
  return undefined;
}

/** Counts a try at signing in before it is checked, so that tries at once count too. */
export function countAttempt(
  db: Database,
  name: string,
  nowMs: number,
): Promise<PasswordAttempt | undefined> {
  return exclusively(db, async (trx) => {
    const account = await accountNamed(trx, name);
    if (!account?.password_hash) return undefined;
    const about = { playerId: account.player_id, passwordHash: account.password_hash };
    return countOneMore(trx, about, account, nowMs);
  });
}

/** A device that is signed in has a count of its own, which no guess from elsewhere can use up. */
export function countDeviceAttempt(
  db: Database,
  tokenHash: string,
  nowMs: number,
): Promise<PasswordAttempt | undefined> {
  return exclusively(db, async (trx) => {
    const device = await trx
      .selectFrom('tokens')
      .innerJoin('accounts', 'accounts.player_id', 'tokens.player_id')
      .select(['tokens.player_id', 'password_hash', 'tokens.attempts', 'tokens.attempts_since'])
      .where('hash', '=', tokenHash)
      .executeTakeFirst();
    if (!device) return undefined;
    const about = { playerId: device.player_id, passwordHash: device.password_hash, tokenHash };
    return countOneMore(trx, about, device, nowMs);
  });
}

export function forgetAttempts(db: Database, attempt: PasswordAttempt): Promise<void> {
  return writeCount(db, attempt, { attempts: 0, attempts_since: 0 });
}

async function countOneMore(
  db: Database,
  about: Omit<PasswordAttempt, 'isAllowed'>,
  { attempts, attempts_since }: Count,
  nowMs: number,
): Promise<PasswordAttempt> {
  const isFresh = Math.abs(nowMs - attempts_since) >= SIGN_IN_WINDOW_MINUTES * 60_000;
  const count = isFresh
    ? { attempts: 1, attempts_since: nowMs }
    : { attempts: attempts + 1, attempts_since };
  const attempt = { ...about, isAllowed: count.attempts <= MAX_SIGN_IN_ATTEMPTS };
  if (attempt.isAllowed) await writeCount(db, attempt, count);
  return attempt;
}

async function writeCount(db: Database, attempt: PasswordAttempt, count: Count): Promise<void> {
  const { playerId, tokenHash } = attempt;
  if (tokenHash) await db.updateTable('tokens').set(count).where('hash', '=', tokenHash).execute();
  else await db.updateTable('accounts').set(count).where('player_id', '=', playerId).execute();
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
    const owner = trx.selectFrom('tokens').select('player_id').where('hash', '=', tokenHash);
    await trx.deleteFrom('transfer_codes').where('player_id', 'in', owner).execute();
    await trx.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
    await notePeopleChanged(trx);
  });
}
