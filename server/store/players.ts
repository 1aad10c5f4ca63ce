import type { Player } from '../../shared/match/log.ts';
import type { Database } from './schema.ts';

export function playerFromRow(row: { id: string; name: string; bot: number }): Player {
  return { id: row.id, name: row.name, ...(row.bot === 1 && { bot: true }) };
}

export async function addPlayer(
  db: Database,
  player: Player,
  tokenHash: string,
  createdAt: number,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('players')
      .values({ id: player.id, name: player.name, bot: player.bot ? 1 : 0, created_at: createdAt })
      .execute();
    await trx
      .insertInto('tokens')
      .values({ hash: tokenHash, player_id: player.id, created_at: createdAt })
      .execute();
  });
}

export async function playerByToken(db: Database, tokenHash: string): Promise<Player | undefined> {
  const row = await db
    .selectFrom('tokens')
    .innerJoin('players', 'players.id', 'tokens.player_id')
    .select(['id', 'name', 'bot'])
    .where('hash', '=', tokenHash)
    .executeTakeFirst();
  return row && playerFromRow(row);
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
}
