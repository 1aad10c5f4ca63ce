import { Migrator, type Migration } from 'kysely';
import { createFirstSchema } from './first-schema.ts';
import { readMeta } from './meta.ts';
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

/**
 * A released migration never changes, and new ones only add. One that older servers could not
 * live with raises `oldest_reader` to its own number.
 */
const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createFirstSchema },
  '002-cluster': { up: createClusterTables },
};

export async function migrate(db: Database): Promise<void> {
  const known = Object.keys(MIGRATIONS).length;
  if ((await countApplied(db)) > known) {
    await requireReadable(db, known);
    return;
  }
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error) throw error;
}

async function countApplied(db: Database): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === 'kysely_migration')) return 0;
  const applied = db.withTables<{ kysely_migration: { name: string } }>();
  return (await applied.selectFrom('kysely_migration').select('name').execute()).length;
}

async function requireReadable(db: Database, known: number): Promise<void> {
  const value = Number(await readMeta(db, 'oldest_reader'));
  if (value <= known) return;
  throw new Error(`it needs schema ${value} and this Gridhall knows ${known}; upgrade Gridhall`);
}
