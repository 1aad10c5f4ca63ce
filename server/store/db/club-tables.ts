import { key, required, unique } from './columns.ts';
import type { Database } from './schema.ts';

export async function createClubTables({ schema }: Database): Promise<void> {
  const steps = [
    schema
      .createTable('transfer_codes')
      .addColumn('player_id', 'text', key)
      .addColumn('hash', 'text', (column) => unique(required(column)))
      .addColumn('expires_at', 'bigint', required),
    schema
      .createTable('clubs')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('link', 'text', (column) => unique(required(column)))
      .addColumn('is_open', 'integer', required)
      .addColumn('room_code', 'text'),
    schema
      .createTable('club_members')
      .addColumn('club_id', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('joined_at', 'bigint', required)
      .addColumn('listed_name', 'text')
      .addColumn('pasted_key', 'text')
      .addColumn('code_hash', 'text', unique)
      .addPrimaryKeyConstraint('club_members_key', ['club_id', 'player_id']),
    schema.createIndex('clubs_by_player').on('club_members').column('player_id'),
    schema
      .createTable('seasons')
      .addColumn('club_id', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('name', 'text')
      .addColumn('best', 'integer', required)
      .addPrimaryKeyConstraint('seasons_key', ['club_id', 'number']),
    schema
      .createTable('season_cups')
      .addColumn('cup_id', 'text', key)
      .addColumn('club_id', 'text', required)
      .addColumn('season', 'integer', required)
      .addColumn('points', 'text', required)
      .addColumn('struck', 'integer', required)
      .addColumn('played_at', 'bigint', required),
    schema.createIndex('cups_by_season').on('season_cups').columns(['club_id', 'season']),
  ];
  for (const step of steps) await step.execute();
}
