import { access } from 'node:fs/promises';
import { parseSettings, type Settings } from '../settings.ts';
import type { Database } from '../store/db/schema.ts';
import { explained } from './explained.ts';
import { cannotOpen, locationOf } from './location.ts';

export async function copyToPostgres(): Promise<void> {
  const settings = parseSettings(process.env);
  if (settings.DATABASE_URL === undefined)
    throw new Error('Set DATABASE_URL to the database to copy into');
  const source = await openAlone({ ...settings, DATABASE_URL: undefined });
  const target = await openAlone({ ...settings, REDIS_URL: undefined });
  const { copyDatabase } = await import('../store/db/copy.ts');
  const rows = await explained('Cannot copy into DATABASE_URL', () => copyDatabase(source, target));
  console.error(`Copied ${rows} rows; the SQLite database is as it was`);
  // The locks are held for as long as the process lives.
  process.exit();
}

/** No server may run on either, or what it went on to store would be left behind. */
function openAlone(settings: Settings): Promise<Database> {
  const location = locationOf(settings);
  return explained(cannotOpen(settings), async () => {
    if ('file' in location) await access(location.file);
    const { lockDatabase } = await import('../store/db/server-lock.ts');
    const { openDatabase } = await import('../store/db/database.ts');
    await lockDatabase(location);
    return openDatabase(location);
  });
}
