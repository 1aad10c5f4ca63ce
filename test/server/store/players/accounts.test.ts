import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { MIGRATIONS } from '../../../../server/store/db/migrations.ts';
import { spellingKey } from '../../../../shared/protocol/name-key.ts';
import { range } from '../../../../shared/range.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';

const LOOK_ALIKES = [
  ...['\u200b', '\u00ad', '\u3164', '\u2800', '\u2060', '\ufe0f', '\u{e0041}', ' \u200b'].map(
    (unseen) => `Ann Lee${unseen}`,
  ),
  ...['A\u200bnn Lee', 'Ann \u200b Lee', 'Ann\u2800Lee', 'Ann\u3164Lee'],
];

onEachDatabase((onOpen) => {
  let store, db;
  onOpen((opened) => ({ store, db } = opened));

  const signsIn = async (name) => (await store.countAttempt(name, 0))?.playerId;

  async function addAccount(id, name) {
    await store.renamePlayer(id, name);
    await store.setPassword(id, 'hash', `hash of ${id}`);
  }

  /** With only the columns that a server of schema 2 knows. */
  async function addOldAccount(id, name) {
    await db.updateTable('players').set({ name }).where('id', '=', id).execute();
    const rest = { password_hash: 'hash', attempts: 0, attempts_since: 0 };
    await db
      .insertInto('accounts')
      .values({ player_id: id, name_key: spellingKey(name), ...rest })
      .execute();
  }

  it('keeps an account’s name from those that only invisible characters set apart', async () => {
    await addAccount('A', 'Ann Lee');
    for (const name of LOOK_ALIKES) {
      expect(await store.renamePlayer('B', name), JSON.stringify(name)).toBe('name_reserved');
      expect(await store.addPlayer({ id: 'x', name }, 'x', 0)).toBe('name_reserved');
      expect(await signsIn(name)).toBe('A');
    }
    expect(await store.renamePlayer('B', 'AnnLee')).toBeUndefined();
  });

  it('does so the other way round, also for an account that an older server made', async () => {
    await addAccount('A', 'Ann\u00ad');
    await addOldAccount('B', 'Bob\u200b');
    expect([await store.renamePlayer('C', 'Ann'), await store.renamePlayer('C', 'Bob')]).toEqual([
      'name_reserved',
      'name_reserved',
    ]);
  });

  it('keeps old accounts that look alike apart, each with its sign-in, password and name', async () => {
    await sql`drop index accounts_by_visible_key`.execute(db);
    await sql`alter table accounts drop column visible_key`.execute(db);
    for (const column of ['attempts', 'attempts_since'])
      await db.schema.alterTable('tokens').dropColumn(column).execute();
    const names = { A: 'Ann', B: 'Ann\u200b', C: 'Ann\u3164', D: '\u2800', E: 'Eve\u00ad' };
    for (const [id, name] of Object.entries(names)) await addOldAccount(id, name);
    await MIGRATIONS['003-accounts'].up(db);

    expect(await store.renamePlayer('F', 'Eve')).toBe('name_reserved');
    for (const [id, name] of Object.entries(names)) {
      expect(await signsIn(name)).toBe(id);
      expect(await store.setPassword(id, 'another hash')).toBeUndefined();
      expect(await store.renamePlayer(id, name.toUpperCase())).toBeUndefined();
    }
    expect(await signsIn('Ann\u00ad')).toBeUndefined();
    expect(await store.renamePlayer('B', 'Ann')).toBe('name_reserved');
    expect(await store.readMeta('oldest_reader')).toBe('1');
  });

  it('counts the tries of each signed-in device apart from each other and from sign-ins', async () => {
    await addAccount('A', 'Ann');
    await store.signIn({ playerId: 'A', passwordHash: 'hash' }, 'phone', 0);
    const allowed = async (attempt) =>
      (await Promise.all(range(12).map(attempt))).filter(({ isAllowed }) => isAllowed).length;
    const nowMs = Date.UTC(2026, 0, 1);
    const onPhone = () => store.countDeviceAttempt('phone', nowMs);
    expect([
      await allowed(() => store.countAttempt('Ann', nowMs)),
      await allowed(onPhone),
      await allowed(() => store.countDeviceAttempt('hash of A', nowMs)),
    ]).toEqual([10, 10, 10]);

    await store.forgetAttempts(await onPhone());
    expect([await onPhone(), await store.countAttempt('Ann', nowMs)]).toMatchObject([
      { isAllowed: true },
      { isAllowed: false },
    ]);
  });
});
