import { join, resolve } from 'node:path';
import type { Settings } from '../settings.ts';
import type { DatabaseLocation } from '../store/db/database.ts';

export const DATABASE_FILE = 'gridhall.db';

export function locationOf(settings: Settings): DatabaseLocation {
  const { DATABASE_URL, DATA_DIR, BACKUP_DIR, REDIS_URL } = settings;
  return DATABASE_URL === undefined
    ? { file: join(DATA_DIR, DATABASE_FILE), backupDir: BACKUP_DIR ?? DATA_DIR }
    : { url: DATABASE_URL, isShared: REDIS_URL !== undefined };
}

/** For messages. The address itself is left out, as it holds a password. */
export function cannotOpen({ DATABASE_URL, DATA_DIR }: Settings): string {
  const where = DATABASE_URL === undefined ? `in DATA_DIR ${resolve(DATA_DIR)}` : 'at DATABASE_URL';
  return `Cannot open the database ${where}`;
}
