import { key, required } from './columns.ts';
import type { Database } from './schema.ts';

export async function createAdminTables(db: Database): Promise<void> {
  const { schema } = db;
  const accounts = schema.alterTable('accounts');
  const steps = [
    accounts.addColumn('is_admin', 'integer', (column) => required(column).defaultTo(0)),
    accounts.addColumn('issuer', 'text'),
    accounts.addColumn('subject', 'text'),
    schema.createIndex('accounts_by_admin').on('accounts').column('is_admin'),
    schema
      .createIndex('accounts_by_subject')
      .on('accounts')
      .columns(['issuer', 'subject'])
      .unique(),
    schema
      .createTable('access_links')
      .addColumn('hash', 'text', key)
      .addColumn('player_id', 'text')
      .addColumn('expires_at', 'bigint', required),
    schema
      .createTable('reports')
      .addColumn('id', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('reporter_id', 'text', required)
      .addColumn('match_id', 'text')
      .addColumn('created_at', 'bigint', required),
    schema.createIndex('reports_by_reporter').on('reports').column('reporter_id'),
    schema.createIndex('reports_by_player').on('reports').column('player_id'),
    schema
      .createTable('report_lines')
      .addColumn('report_id', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('player_id', 'text', required)
      .addColumn('text', 'text', required)
      .addPrimaryKeyConstraint('report_lines_key', ['report_id', 'position']),
    schema
      .createTable('admin_actions')
      .addColumn('number', 'integer', key)
      .addColumn('at', 'bigint', required)
      .addColumn('admin_id', 'text')
      .addColumn('admin_name', 'text')
      .addColumn('action', 'text', required)
      .addColumn('player_id', 'text')
      .addColumn('detail', 'text'),
    db.insertInto('meta').values({ name: 'notice', value: 'null' }),
  ];
  for (const step of steps) await step.execute();
}
