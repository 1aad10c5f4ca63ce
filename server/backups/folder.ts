import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

export const DRAFT_PREFIX = '.gridhall-backup-';
const ABANDONED_MS = 24 * 60 * 60_000;

/** The two kinds are counted apart, so that nightly copies never push out the way back. */
type Kind = 'gridhall' | 'before-upgrade';

/** In UTC, so that names sort by age. */
export function stampOf(date: Date): string {
  return date.toISOString().replace(/[-:]|\.\d+/g, '');
}

export function backupPath(folder: string, kind: Kind, date: Date): string {
  return join(folder, `${kind}-${stampOf(date)}.db`);
}

/** Newest first. A file with any other name is the operator's own. */
export async function backupsIn(folder: string, kind: Kind): Promise<string[]> {
  const pattern = new RegExp(`^${kind}-\\d{8}T\\d{6}Z\\.db$`);
  const names = (await readdir(folder)).filter((name) => pattern.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** `fresh` stays even if the calendar has gone back. Drafts that a crash has left go too. */
export async function prune(
  folder: string,
  kind: Kind,
  fresh: string,
  keep: number,
): Promise<void> {
  const others = (await backupsIn(folder, kind)).filter((path) => path !== fresh);
  for (const path of others.slice(keep - 1)) await rm(path);
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (name.startsWith(DRAFT_PREFIX) && (await stat(path)).mtimeMs < Date.now() - ABANDONED_MS)
      await rm(path, { recursive: true });
  }
}
