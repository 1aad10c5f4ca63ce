import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { addToken } from './players.ts';

// Signing in without a password: by a listed member's personal code, or by a transfer code.

/** A player has one at a time. */
export async function setTransferCode(
  db: Database,
  playerId: string,
  hash: string,
  untilMs: number,
): Promise<void> {
  const code = { hash, expires_at: untilMs };
  await db
    .insertInto('transfer_codes')
    .values({ player_id: playerId, ...code })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(code))
    .execute();
}

export interface CodeAttempt {
  codeHash: string;
  tokenHash: string;
  takesPersonalCodes: boolean;
}

/** Gives the player's id. A transfer code is used up. */
export function signInByCode(
  db: Database,
  attempt: CodeAttempt,
  nowMs: number,
): Promise<string | undefined> {
  const { codeHash, tokenHash, takesPersonalCodes } = attempt;
  return exclusively(db, async (trx) => {
    const personal = trx
      .selectFrom('club_members')
      .select('player_id')
      .where('code_hash', '=', codeHash);
    const transfer = trx
      .deleteFrom('transfer_codes')
      .where('hash', '=', codeHash)
      .where('expires_at', '>', nowMs)
      .returning('player_id');
    const row =
      (takesPersonalCodes ? await personal.executeTakeFirst() : undefined) ??
      (await transfer.executeTakeFirst());
    if (row) await addToken(trx, row.player_id, tokenHash, nowMs);
    return row?.player_id;
  });
}
