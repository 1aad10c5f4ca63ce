import { access, constants, mkdir, readdir, statfs } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hasCode, reasonFor } from './explained.ts';
import { DATABASE_FILE } from './location.ts';

/** Linux's numbers for these file systems. */
const NETWORK_SHARES = { nfs: 0x6969, smb: 0x517b, smb2: 0xfe534d42, cifs: 0xff534d42 };

/** Makes the folder and checks it, because SQLite's own errors name neither cause nor cure. */
export async function prepareDataFolder(dataDir: string): Promise<void> {
  const folder = resolve(dataDir);
  try {
    await mkdir(folder, { recursive: true });
    // The files may be another user's, after a restore or a run as root.
    const files = (await readdir(folder)).filter((name) => name.startsWith(DATABASE_FILE));
    for (const name of ['.', ...files]) {
      await access(join(folder, name), constants.R_OK | constants.W_OK);
    }
  } catch (error) {
    const uid = process.getuid?.();
    const who = uid === undefined ? '' : ` as uid ${uid}`;
    const problem = `Cannot write to DATA_DIR ${folder}${who}: ${reasonFor(error)}`;
    throw new Error(`${problem}; ${remedyFor(error, folder, uid)}`, { cause: error });
  }
}

/** SQLite's write-ahead log needs shared memory and locks that a share does not give. */
export async function isNetworkShare(folder: string): Promise<boolean> {
  const fileSystem = await statfs(folder).catch(() => undefined);
  return Object.values(NETWORK_SHARES).some((type) => type === fileSystem?.type);
}

function remedyFor(error: unknown, folder: string, uid: number | undefined): string {
  const moving = 'set DATA_DIR to another folder';
  if (hasCode(error, 'EROFS')) return `mount a writable volume there, or ${moving}`;
  if (uid === undefined || !hasCode(error, 'EACCES', 'EPERM')) return moving;
  return `run "chown -R ${uid} ${folder}" (for a container, on the host's folder), or ${moving}`;
}
