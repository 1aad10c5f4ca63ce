import {
  Migrator,
  type ColumnDefinitionBuilder,
  type CreateTableBuilder,
  type Migration,
} from 'kysely';
import type { Database } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

function namedTable({ schema }: Database, table: string): CreateTableBuilder<string, string> {
  return schema
    .createTable(table)
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('mode', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('options', 'text', required)
    .addColumn('saved_at', 'bigint', required)
    .addUniqueConstraint(`${table}_by_name`, ['player_id', 'game', 'name_key']);
}

async function createTables(db: Database): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable('meta')
      .addColumn('name', 'text', key)
      .addColumn('value', 'bigint', required),
    schema
      .createTable('players')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('bot', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('tokens')
      .addColumn('hash', 'text', key)
      .addColumn('player_id', 'text', required)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('rooms')
      .addColumn('code', 'text', key)
      .addColumn('record', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('match_id', 'text')
      .addColumn('lone_player_id', 'text')
      .addColumn('parked', 'integer', required)
      .addColumn('saved_at', 'bigint', required),
    schema.createIndex('rooms_by_lone_player').on('rooms').column('lone_player_id'),
    schema
      .createTable('live_matches')
      .addColumn('id', 'text', key)
      .addColumn('length', 'integer', required)
      .addColumn('header', 'text', required)
      .addColumn('log', 'text', required),
    schema
      .createTable('journal')
      .addColumn('match_id', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('entries', 'text', required),
    namedTable(db, 'saved_puzzles').addColumn('note', 'text', required),
    namedTable(db, 'named_saves')
      .addColumn('tick', 'integer', required)
      .addColumn('header', 'text', required)
      .addColumn('log', 'text', required),
    schema
      .createTable('matches')
      .addColumn('id', 'text', key)
      .addColumn('game', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('finished_at', 'bigint', required)
      .addColumn('standings', 'text', required)
      .addColumn('replay', 'text', required),
    schema
      .createTable('results')
      .addColumn('match_id', 'text', required)
      .addColumn('seat', 'integer', required)
      .addColumn('player_id', 'text', required)
      .addColumn('place', 'integer', required)
      .addColumn('score', 'bigint')
      .addColumn('board', 'text')
      .addColumn('finished_at', 'bigint', required)
      .addPrimaryKeyConstraint('results_key', ['match_id', 'seat']),
    schema.createIndex('results_by_board').on('results').columns(['board', 'finished_at']),
    schema.createIndex('results_by_player').on('results').columns(['player_id', 'board']),
  ];
  for (const statement of statements) await statement.execute();
  await db
    .insertInto('meta')
    .values([
      { name: 'clock_ms', value: 0 },
      { name: 'oldest_reader', value: 1 },
    ])
    .execute();
}

/**
 * A released migration never changes, and new ones only add. One that older servers could not
 * live with raises `oldest_reader` to its own number.
 */
const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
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
  const { value } = await db
    .selectFrom('meta')
    .select('value')
    .where('name', '=', 'oldest_reader')
    .executeTakeFirstOrThrow();
  if (value <= known) return;
  throw new Error(`it needs schema ${value} and this Gridhall knows ${known}; upgrade Gridhall`);
}
