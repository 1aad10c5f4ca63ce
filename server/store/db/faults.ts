import { Refusal } from '../../../shared/protocol/refusal.ts';

/** SQLite's codes, PostgreSQL's and the network's for a database that is full, locked or out of reach. */
const FAULT_CODES = [
  /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN)/,
  /^(08|53|57|58)\w{3}$|^(25006|25P03|55P03)$/,
  /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/,
];
/** These errors of `pg` have no code. */
const LOST_CONNECTION = /Connection terminated|is not queryable|when trying to connect/;

/** An error in a form that can cross between threads, where its class and its code would be lost. */
export interface PlainError {
  message: string;
  code?: string;
}

export function plainError(error: unknown): PlainError {
  if (error instanceof AggregateError) return plainError(error.errors[0]);
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, ...('code' in error && { code: String(error.code) }) };
}

/** What a client is told of an unexpected error: whether the database is at fault, or the server. */
export function refusalForFault(error: unknown): Refusal {
  const { message, code = '' } = plainError(error);
  return FAULT_CODES.some((codes) => codes.test(code)) || LOST_CONNECTION.test(message)
    ? new Refusal('storage_down', 'The database is full, locked or out of reach; try again later')
    : new Refusal('internal', 'The server could not do that; try again');
}
