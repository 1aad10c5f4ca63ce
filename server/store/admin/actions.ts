import { NO_NAME } from '../../../shared/match/players.ts';
import type { ActionRow, Slice } from '../../../shared/protocol/api/admin.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { countRows, playersNamed, type Paging } from './rows.ts';

export function recordAction(
  db: Database,
  action: Omit<Tables['admin_actions'], 'number' | 'admin_name'>,
): Promise<void> {
  return exclusively(db, async (trx) => {
    const number = await countRows(trx, 'admin_actions');
    const admin_name = trx.selectFrom('players').select('name').where('id', '=', action.admin_id);
    await trx
      .insertInto('admin_actions')
      .values({ ...action, number, admin_name })
      .execute();
  });
}

/** Newest first. */
export async function adminActions(db: Database, paging: Paging): Promise<Slice<ActionRow>> {
  const all = db.selectFrom('admin_actions').selectAll().orderBy('number', 'desc');
  const rows = await all.limit(paging.limit).offset(paging.offset).execute();
  const named = await playersNamed(
    db,
    rows.flatMap(({ player_id }) => player_id ?? []),
  );
  return {
    total: await countRows(db, 'admin_actions'),
    rows: rows.map(({ at, admin_id, admin_name, action, player_id, detail }) => ({
      at: new Date(at).toISOString(),
      admin: admin_id === null ? null : { id: admin_id, name: admin_name ?? NO_NAME },
      action,
      player: player_id === null ? null : named(player_id),
      detail,
    })),
  };
}
