import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { backupPath, DRAFT_PREFIX, prune } from './folder.ts';

/** Copies a database into `folder`, checks the copy, and hands it to `use`, which may move it. */
export async function withSnapshot(
  source: string,
  folder: string,
  use: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = join(folder, DRAFT_PREFIX + randomUUID());
  // For its owner's eyes only, as it holds the hashes of passwords.
  await writeFile(draft, '', { mode: 0o600 });
  try {
    // One read transaction, which in WAL mode holds up no writer.
    withDatabase(source, (database) => database.prepare('vacuum into ?').run(draft));
    requireIntact(draft);
    await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

export function requireIntact(file: string): void {
  const verdict = withDatabase(file, (database) =>
    database.pragma('integrity_check(1)', { simple: true }),
  );
  if (verdict !== 'ok') throw new Error(`it is damaged: ${String(verdict)}`);
}

/** Only the latest such copy is kept. */
export async function backUpBeforeUpgrade(source: string, folder: string): Promise<void> {
  const path = backupPath(folder, 'before-upgrade', new Date());
  try {
    await mkdir(folder, { recursive: true });
    await withSnapshot(source, folder, (draft) => rename(draft, path));
    await prune(folder, 'before-upgrade', path, 1);
  } catch (error) {
    const problem = `it has to be upgraded, and could not be backed up to ${folder} first`;
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`${problem} (${reason}); set BACKUP_DIR to a folder with space`, {
      cause: error,
    });
  }
}

function withDatabase<Result>(file: string, work: (database: SQLite.Database) => Result): Result {
  const database = new SQLite(file, { fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}
