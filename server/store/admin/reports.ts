import type { ReportRow, Slice } from '../../../shared/protocol/api/admin.ts';
import { MAX_OPEN_REPORTS } from '../../../shared/protocol/limits.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { countRows, playersNamed, type Paging } from './rows.ts';

export type ReportLine = Omit<Tables['report_lines'], 'report_id'>;

/** One that is waiting already stays as it is. */
export function addReport(
  db: Database,
  report: Tables['reports'],
  lines: ReportLine[],
): Promise<'too_many_reports' | undefined> {
  return exclusively(db, async (trx) => {
    const waiting = trx.selectFrom('reports').select('id');
    if (await waiting.where('id', '=', report.id).executeTakeFirst()) return undefined;
    const own = await waiting.where('reporter_id', '=', report.reporter_id).execute();
    if (own.length >= MAX_OPEN_REPORTS) return 'too_many_reports';
    await trx.insertInto('reports').values(report).execute();
    const rows = lines.map((line) => ({ ...line, report_id: report.id }));
    if (rows.length > 0) await trx.insertInto('report_lines').values(rows).execute();
    return undefined;
  });
}

/** Gives whom it was about, if it was still waiting. */
export function closeReport(db: Database, id: string): Promise<string | undefined> {
  return exclusively(db, async (trx) => {
    await trx.deleteFrom('report_lines').where('report_id', '=', id).execute();
    const report = trx.deleteFrom('reports').where('id', '=', id).returning('player_id');
    return (await report.executeTakeFirst())?.player_id;
  });
}

async function isCounted(
  db: Database,
  own: { match_id: string; player_id: string },
): Promise<boolean> {
  const scores = db.selectFrom('results').select('board').where('cost', 'is not', null);
  const ratings = db
    .selectFrom('ratings')
    .select('board')
    .where((eb) => eb.and(own));
  const both = scores.where((eb) => eb.and(own)).unionAll(ratings);
  return (await both.execute()).length > 0;
}

/** Oldest first. */
export async function listReports(db: Database, paging: Paging): Promise<Slice<ReportRow>> {
  const reports = await db
    .selectFrom('reports')
    .innerJoin('players', 'players.id', 'reports.player_id')
    .selectAll('reports')
    .select('banned')
    .orderBy('reports.created_at')
    .orderBy('reports.id')
    .limit(paging.limit)
    .offset(paging.offset)
    .execute();
  const rows: ReportRow[] = [];
  for (const { id, kind, player_id, reporter_id, ...report } of reports) {
    const said = db.selectFrom('report_lines').selectAll().where('report_id', '=', id);
    const lines = await said.orderBy('position').execute();
    const named = await playersNamed(db, [
      ...[player_id, reporter_id],
      ...lines.map((line) => line.player_id),
    ]);
    rows.push({
      ...{ id, kind, player: named(player_id), reporter: named(reporter_id) },
      nameThen: report.name,
      isBanned: report.banned === 1,
      matchId: report.match_id,
      isCounted: await isCounted(db, { match_id: report.match_id ?? '', player_id }),
      lines: lines.map((line) => ({
        player: named(line.player_id),
        text: line.text,
        isReported: line.position === 0,
      })),
      at: new Date(report.created_at).toISOString(),
    });
  }
  return { rows, total: await countRows(db, 'reports') };
}
