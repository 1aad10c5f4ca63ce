import { createReadStream } from 'node:fs';
import { access, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { withSnapshot } from '../backups/snapshot.ts';
import { parseSettings } from '../settings.ts';
import { explained } from './explained.ts';
import { cannotOpen, DATABASE_FILE, locationOf } from './location.ts';
import { print } from './print.ts';

const OWN_FILES = ['', '-wal', '-shm', '-lock'].map((ending) => DATABASE_FILE + ending);

/** `target` is a file, which is replaced only by a finished copy, or `-` for standard output. */
export async function backup(target: string): Promise<void> {
  const settings = parseSettings(process.env);
  const location = locationOf(settings);
  if ('url' in location) throw new Error('With DATABASE_URL, back up with pg_dump');
  await explained(cannotOpen(settings), () => access(location.file));

  const folder = target === '-' ? settings.DATA_DIR : dirname(target);
  await explained(`Cannot back up to ${target === '-' ? 'standard output' : target}`, async () => {
    const isInDataDir = (await realpath(folder)) === (await realpath(settings.DATA_DIR));
    if (isInDataDir && OWN_FILES.includes(basename(target))) {
      throw new Error('that is the database itself');
    }
    if (target !== '-') await requireReplaceable(target);
    await withSnapshot(location.file, folder, (draft) =>
      target === '-' ? print(createReadStream(draft)) : rename(draft, target),
    );
  });
}

/** The copy is renamed into place, which would put a file where a pipe or a device was. */
async function requireReplaceable(target: string): Promise<void> {
  const existing = await stat(target).catch(() => undefined);
  if (existing?.isDirectory()) throw new Error('it is a folder, not a file');
  if (existing && !existing.isFile()) throw new Error('it is not a file; - is standard output');
}
