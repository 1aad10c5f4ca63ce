import type { Selectable } from 'kysely';
import { lookAlikeKeys, nameKey, spellingKey } from '../../../shared/protocol/name-key.ts';
import type { Database, Tables } from '../db/schema.ts';

type Account = Selectable<Tables['accounts']>;

export function keysOf(name: string): Pick<Account, 'name_key' | 'visible_key'> {
  return { name_key: spellingKey(name), visible_key: nameKey(name) };
}

/** The account with this very spelling, or else the only one that looks like it. */
export async function accountNamed(db: Database, name: string): Promise<Account | undefined> {
  const alike = await accountsLike(db, name);
  const exact = alike.find(({ name_key }) => name_key === spellingKey(name));
  return exact ?? (alike.length === 1 ? alike[0] : undefined);
}

/** Whether it looks like the name of another player's account. An account may always keep its own. */
export async function isReserved(db: Database, name: string, askerId: string): Promise<boolean> {
  const alike = await accountsLike(db, name);
  const others = alike.filter(({ player_id }) => player_id !== askerId);
  const own = alike.find(({ player_id }) => player_id === askerId);
  return others.length > 0 && own?.name_key !== spellingKey(name);
}

/** `visible_key` only narrows the search, since an older server does not keep it up. */
async function accountsLike(db: Database, name: string): Promise<Account[]> {
  const [keys, spelling] = [lookAlikeKeys(name), spellingKey(name)];
  const rows = await db
    .selectFrom('accounts')
    .innerJoin('players', 'players.id', 'accounts.player_id')
    .selectAll('accounts')
    .select('name')
    .where((eb) =>
      eb.or([
        eb('name_key', 'in', [spelling, ...keys]),
        eb('visible_key', 'in', keys),
        eb('visible_key', 'is', null),
      ]),
    )
    .execute();
  return rows.filter((row) => row.name_key === spelling || keys.includes(nameKey(row.name)));
}
