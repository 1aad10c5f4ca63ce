import { randomBytes } from 'node:crypto';
import type { ColumnDefinitionBuilder, CreateTableBuilder } from 'kysely';
import type { Database } from './schema.ts';

type Statement = { execute(): Promise<void> };
type Schema = Database['schema'];

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

export async function createFirstSchema(db: Database): Promise<void> {
  const { schema } = db;
  const meta = schema
    .createTable('meta')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required);
  const groups = [peopleTables, roomTables, libraryTables, matchTables, boardTables];
  for (const statement of [meta, ...groups.flatMap((tables) => tables(schema))]) {
    await statement.execute();
  }
  await db
    .insertInto('meta')
    .values([
      { name: 'clock_ms', value: '0' },
      { name: 'oldest_reader', value: '1' },
      { name: 'time_zone', value: 'UTC' },
      { name: 'daily_secret', value: randomBytes(32).toString('hex') },
      { name: 'people_revision', value: '0' },
    ])
    .execute();
}

function peopleTables(schema: Schema): Statement[] {
  return [
    schema
      .createTable('players')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('bot', 'integer', required)
      .addColumn('banned', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('seen_at', 'bigint', required),
    schema
      .createTable('accounts')
      .addColumn('player_id', 'text', key)
      .addColumn('name_key', 'text', (column) => column.notNull().unique())
      .addColumn('password_hash', 'text', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('attempts_since', 'bigint', required),
    schema
      .createTable('tokens')
      .addColumn('hash', 'text', key)
      .addColumn('player_id', 'text', required)
      .addColumn('created_at', 'bigint', required),
    schema.createIndex('tokens_by_player').on('tokens').column('player_id'),
  ];
}

function roomTables(schema: Schema): Statement[] {
  return [
    schema
      .createTable('rooms')
      .addColumn('code', 'text', key)
      .addColumn('record', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('match_id', 'text')
      .addColumn('lone_player_id', 'text')
      .addColumn('daily', 'text')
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
  ];
}

function libraryTables(schema: Schema): Statement[] {
  const namedTable = (table: string): CreateTableBuilder<string, string> =>
    schema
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
  return [
    namedTable('saved_puzzles').addColumn('note', 'text', required),
    namedTable('named_saves')
      .addColumn('tick', 'integer', required)
      .addColumn('header', 'text', required)
      .addColumn('log', 'text', required),
  ];
}

function matchTables(schema: Schema): Statement[] {
  return [
    schema
      .createTable('matches')
      .addColumn('id', 'text', key)
      .addColumn('game', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('daily', 'text')
      .addColumn('finished_at', 'bigint', required)
      .addColumn('kept_at', 'bigint')
      .addColumn('options', 'text', required)
      .addColumn('standings', 'text', required),
    schema.createIndex('matches_by_keeping').on('matches').column('kept_at'),
    schema
      .createTable('replays')
      .addColumn('match_id', 'text', key)
      .addColumn('replay', 'text', required),
    schema
      .createTable('results')
      .addColumn('match_id', 'text', required)
      .addColumn('seat', 'integer', required)
      .addColumn('player_id', 'text', required)
      .addColumn('place', 'integer', required)
      .addColumn('score', 'bigint')
      .addColumn('cost', 'bigint')
      .addColumn('board', 'text')
      .addColumn('daily', 'text')
      .addColumn('finished_at', 'bigint', required)
      .addPrimaryKeyConstraint('results_key', ['match_id', 'seat']),
    schema.createIndex('results_by_player').on('results').columns(['player_id', 'finished_at']),
  ];
}

function boardTables(schema: Schema): Statement[] {
  return [
    schema
      .createTable('ratings')
      .addColumn('player_id', 'text', required)
      .addColumn('board', 'text', required)
      .addColumn('turn', 'integer', required)
      .addColumn('match_id', 'text', required)
      .addColumn('mu', 'double precision', required)
      .addColumn('sigma', 'double precision', required)
      .addColumn('score', 'integer', required)
      .addColumn('change', 'integer', required)
      .addColumn('listed', 'integer', required)
      .addColumn('finished_at', 'bigint', required)
      .addPrimaryKeyConstraint('ratings_key', ['player_id', 'board', 'turn']),
    schema.createIndex('ratings_by_match').on('ratings').column('match_id'),
    schema
      .createTable('rungs')
      .addColumn('ladder', 'text', required)
      .addColumn('sort_key', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('match_id', 'text', required)
      .addColumn('finished_at', 'bigint', required)
      .addPrimaryKeyConstraint('rungs_key', ['ladder', 'sort_key'])
      .addUniqueConstraint('rungs_by_player', ['player_id', 'ladder']),
    schema
      .createTable('flights')
      .addColumn('ladder', 'text', required)
      .addColumn('from_key', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('ends_at', 'bigint')
      .addPrimaryKeyConstraint('flights_key', ['ladder', 'from_key']),
    schema
      .createTable('daily_attempts')
      .addColumn('player_id', 'text', required)
      .addColumn('daily', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('room_code', 'text', required)
      .addPrimaryKeyConstraint('daily_attempts_key', ['player_id', 'daily', 'game']),
  ];
}
