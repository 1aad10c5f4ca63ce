import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

/** Excel takes a CSV file for UTF-8 only with a byte-order mark, and runs a cell that starts with `=`. */
export function sendSpreadsheet(
  reply: FastifyReply,
  fileName: string,
  rows: (string | number)[][],
): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${fileName}.csv"`)
    .send(stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' }));
}
