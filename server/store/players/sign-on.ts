import type { Player } from '../../../shared/match/log.ts';
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { isReserved, keysOf } from './account-names.ts';
import { addToken, identity } from './players.ts';

export interface SignOn {
  issuer: string;
  subject: string;
  /** Whom the browser was until now. */
  visitorId: string | undefined;
  /** Who to be, if there is nobody to carry on as. */
  newcomer: Player;
  tokenHash: string;
}

/** Signs a device in as the subject's player. The first time, that is the visitor, with all their history. */
export function signOn(db: Database, attempt: SignOn, nowMs: number): Promise<void> {
  const { issuer, subject } = attempt;
  return exclusively(db, async (trx) => {
    const known = await trx
      .selectFrom('accounts')
      .select('player_id')
      .where((eb) => eb.and({ issuer, subject }))
      .executeTakeFirst();
    const playerId = known?.player_id ?? (await enrol(trx, attempt, nowMs));
    await addToken(trx, playerId, attempt.tokenHash, nowMs);
  });
}

async function enrol(db: Database, attempt: SignOn, nowMs: number): Promise<string> {
  const { issuer, subject, visitorId = '', newcomer } = attempt;
  const visitor = await identity(db, visitorId);
  const isFree = visitor && visitor.issuer !== issuer && !visitor.membership.listedIn;
  const { id, ...wanted } = isFree ? visitor.player : newcomer;
  const name = await unreserved(db, wanted.name, id);
  await db
    .insertInto('players')
    .values({ id, name, bot: 0, banned: 0, created_at: nowMs, seen_at: nowMs })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  const noPassword = { password_hash: '', attempts: 0, attempts_since: 0 };
  await db
    .insertInto('accounts')
    .values({ player_id: id, ...keysOf(name), ...noPassword, issuer, subject })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ issuer, subject }))
    .execute();
  await notePeopleChanged(db);
  return id;
}

/** With a number after it, if an account has that name. */
async function unreserved(db: Database, wanted: string, playerId: string): Promise<string> {
  let name = wanted;
  for (let number = 2; await isReserved(db, name, playerId); number++) {
    const stem = Array.from(wanted).slice(0, MAX_NAME_LENGTH - ` ${number}`.length);
    name = `${stem.join('').trim()} ${number}`;
  }
  return name;
}
