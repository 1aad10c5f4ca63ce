import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';

export interface AccessLink {
  hash: string;
  /** Whose password it resets. Without a player, it makes the first admin. */
  playerId: string | null;
  untilMs: number;
}

/** It replaces the player's last one. Each process of a cluster has an admin's link of its own. */
export function addAccessLink(db: Database, link: AccessLink, nowMs: number): Promise<void> {
  return exclusively(db, async (trx) => {
    await trx
      .deleteFrom('access_links')
      .where((eb) => eb('expires_at', '<=', nowMs).or('player_id', '=', link.playerId))
      .execute();
    await trx
      .insertInto('access_links')
      .values({ hash: link.hash, player_id: link.playerId, expires_at: link.untilMs })
      .execute();
  });
}

/** Gives null for the first admin's link, and nothing for one that is used, old or unknown. */
export async function playerOfLink(
  db: Database,
  hash: string,
  nowMs: number,
): Promise<string | null | undefined> {
  const link = db.selectFrom('access_links').select('player_id').where('hash', '=', hash);
  return (await link.where('expires_at', '>', nowMs).executeTakeFirst())?.player_id;
}
