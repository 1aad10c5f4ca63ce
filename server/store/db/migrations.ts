import { Migrator, type Migration } from 'kysely';
import { nameKey } from '../../../shared/protocol/name-key.ts';
import { createAdminTables } from './admin-tables.ts';
import { createClubTables } from './club-tables.ts';
import { createFirstSchema } from './first-schema.ts';
import { readMeta, UPGRADE_DAY } from './meta.ts';
import type { Database } from './schema.ts';

async function createClusterTables({ schema }: Database): Promise<void> {
  await schema
    .createTable('nodes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .addColumn('clock_ms', 'bigint', (column) => column.notNull())
    .addColumn('beat_ms', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('leases')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('node', 'text')
    .addColumn('fence', 'integer', (column) => column.notNull())
    .execute();
  await schema.createIndex('leases_by_node').on('leases').column('node').execute();
}

async function addAccountColumns(db: Database): Promise<void> {
  const tokens = db.schema.alterTable('tokens');
  await tokens.addColumn('attempts', 'integer', (add) => add.notNull().defaultTo(0)).execute();
  await tokens.addColumn('attempts_since', 'bigint', (add) => add.notNull().defaultTo(0)).execute();

  await db.schema.alterTable('accounts').addColumn('visible_key', 'text').execute();
  const accounts = db.updateTable('accounts');
  await accounts.set((eb) => ({ visible_key: eb.ref('name_key') })).execute();
  const named = db.selectFrom('accounts').innerJoin('players', 'players.id', 'player_id');
  for (const { id, name, name_key } of await named.select(['id', 'name', 'name_key']).execute()) {
    if (nameKey(name) === name_key) continue;
    await accounts.set('visible_key', nameKey(name)).where('player_id', '=', id).execute();
  }
  await db.schema
    .createIndex('accounts_by_visible_key')
    .on('accounts')
    .column('visible_key')
    .execute();
}

async function createCupTables({ schema }: Database): Promise<void> {
  await schema
    .createTable('cups')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('room_code', 'text', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('cup_players')
    .addColumn('cup_id', 'text', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('alias', 'text')
    .addPrimaryKeyConstraint('cup_players_key', ['cup_id', 'player_id'])
    .execute();
  await schema.createIndex('cups_by_player').on('cup_players').column('player_id').execute();
}

async function addChallenges(db: Database): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('challenge_attempts')
    .addColumn('run_match_id', 'text', (column) => column.notNull())
    .addColumn('run_player_id', 'text', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('match_id', 'text')
    .addColumn('score', 'bigint')
    .addColumn('cost', 'bigint')
    .addPrimaryKeyConstraint('challenge_attempts_key', [
      'run_match_id',
      'run_player_id',
      'player_id',
    ])
    .execute();
  await schema
    .createIndex('attempts_by_player')
    .on('challenge_attempts')
    .column('player_id')
    .execute();
  await schema.createIndex('results_by_time').on('results').column('finished_at').execute();
  await schema.createIndex('cups_by_time').on('cups').column('started_at').execute();
  const isInUse = await db.selectFrom('players').select('id').limit(1).executeTakeFirst();
  await db
    .insertInto('meta')
    .values({ name: 'dailies_vary_after', value: isInUse ? UPGRADE_DAY : '' })
    .execute();
}

/**
 * A released migration never changes, and new ones only add. One that older servers could not
 * live with raises `oldest_reader` to its own number.
 */
export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createFirstSchema },
  '002-cluster': { up: createClusterTables },
  '003-accounts': { up: addAccountColumns },
  '004-cups': { up: createCupTables },
  '005-clubs': { up: createClubTables },
  '006-challenges': { up: addChallenges },
  '007-admin': { up: createAdminTables },
};

/** Throws if this Gridhall cannot use the database. */
export async function schemaAge(
  db: Database,
  schema?: string,
): Promise<'empty' | 'older' | 'current'> {
  const known = Object.keys(MIGRATIONS);
  const applied = await appliedMigrations(db, schema);
  if (applied.length > 0 && !applied.includes(known[0])) {
    throw new Error("it holds another program's tables; give Gridhall a database of its own");
  }
  if (applied.length < known.length) return applied.length === 0 ? 'empty' : 'older';
  await requireReadable(db, known.length);
  return 'current';
}

/** `schema` is PostgreSQL's for these tables. Another program may keep its migrations in another. */
export async function migrate(db: Database, schema?: string): Promise<void> {
  if ((await schemaAge(db, schema)) === 'current') return;
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const migrator = new Migrator({ db, provider, migrationTableSchema: schema });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error) throw error;
}

async function appliedMigrations(db: Database, schema?: string): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((it) => it.name === 'kysely_migration' && it.schema === schema)) return [];
  const applied = db.withTables<{ kysely_migration: { name: string } }>();
  const rows = await applied.selectFrom('kysely_migration').select('name').execute();
  return rows.map(({ name }) => name);
}

async function requireReadable(db: Database, known: number): Promise<void> {
  const value = Number(await readMeta(db, 'oldest_reader'));
  if (value <= known) return;
  throw new Error(`it needs schema ${value} and this Gridhall knows ${known}; upgrade Gridhall`);
}
