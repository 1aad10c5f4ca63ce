import { constants, createReadStream, existsSync } from 'node:fs';
import { access, chown, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DRAFT_PREFIX, stampOf } from '../backups/folder.ts';
import { requireIntact, withSnapshot } from '../backups/snapshot.ts';
import { parseSettings } from '../settings.ts';
import { requireGridhallDatabase } from '../store/db/database.ts';
import { lockDatabase } from '../store/db/server-lock.ts';
import { prepareDataFolder } from './data-folder.ts';
import { explained } from './explained.ts';
import { DATABASE_FILE, locationOf } from './location.ts';

/** Nothing is moved until a checked copy of `source` lies ready beside the database. */
export async function restore(source: string): Promise<void> {
  const settings = parseSettings(process.env);
  const [location, folder] = [locationOf(settings), resolve(settings.DATA_DIR)];
  if ('url' in location) throw new Error('With DATABASE_URL, restore with pg_restore');

  await explained(`Cannot restore ${source}`, async () => {
    if (!(await stat(source)).isFile()) throw new Error('it is not a file');
    await access(source, constants.R_OK);
  });
  await prepareDataFolder(folder);
  await withCopy(source, folder, async (copy) => {
    await explained(`Cannot restore ${source}`, async () => {
      requireIntact(copy);
      await requireGridhallDatabase(copy);
    });
    await explained(`Cannot restore into DATA_DIR ${folder}`, async () => {
      await lockDatabase(location);
      await withSnapshot(copy, folder, async (draft) => {
        await giveToOwnerOf(folder, [draft, `${location.file}-lock`]);
        const aside = await putAside(folder);
        await rename(draft, location.file);
        console.error(`Restored ${source}${aside ? `; the old data is in ${aside}` : ''}`);
      });
    });
  });
}

/** SQLite writes beside a database that it opens, and a backup may lie where nothing can be written. */
async function withCopy(
  source: string,
  folder: string,
  use: (copy: string) => Promise<void>,
): Promise<void> {
  const scratch = await mkdtemp(join(folder, DRAFT_PREFIX));
  const copy = join(scratch, DATABASE_FILE);
  try {
    for (const ending of ['', '-wal'].filter((each) => existsSync(source + each)))
      await writeFile(copy + ending, createReadStream(source + ending));
    await use(copy);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** With its write-ahead log, which SQLite would otherwise apply to the backup. */
async function putAside(folder: string): Promise<string | undefined> {
  const present = await readdir(folder);
  const names = ['-wal', '-shm', '']
    .map((ending) => DATABASE_FILE + ending)
    .filter((name) => present.includes(name));
  if (names.length === 0) return undefined;
  const aside = await mkdtemp(join(folder, `replaced-${stampOf(new Date())}-`));
  for (const name of names) await rename(join(folder, name), join(aside, name));
  return aside;
}

/** After `sudo`, the server's own user could not open them. */
async function giveToOwnerOf(folder: string, files: string[]): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(folder);
  for (const file of files) await chown(file, uid, gid);
}
