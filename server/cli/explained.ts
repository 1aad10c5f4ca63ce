import { getSystemErrorMap } from 'node:util';

/** Puts what was being worked on in front of the message of any error. */
export async function explained<Result>(
  subject: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${subject}: ${reasonFor(error)}`, { cause: error });
  }
}

/** A system error comes in plain words, without its code and the name of the call. */
export function reasonFor(error: unknown): string {
  // One for each address of a host that has several.
  if (error instanceof AggregateError) return reasonFor(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  // A failed `fetch` says no more than that, and keeps the reason apart.
  if (error instanceof TypeError && error.cause) return reasonFor(error.cause);
  const { errno = 0 }: NodeJS.ErrnoException = error;
  if (hasCode(error, 'EISDIR')) return 'it is a folder, not a file';
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
