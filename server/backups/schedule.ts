import { execFile } from 'node:child_process';
import { mkdir, stat } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';
import { backupPath, backupsIn, prune } from './folder.ts';

/** After the rooms of the last server are open again. */
const CATCH_UP_MS = 60_000;

/** Runs `gridhall backup` on schedule. As a process of its own, that cannot delay a tick. */
export class BackupSchedule {
  lastAt: Date | undefined;
  /** Why the latest attempt failed. */
  failure: string | undefined;
  private readonly folder: string;
  private readonly cron: Cron;
  private readonly stopping = new AbortController();
  private isCopying = false;

  /** `main` is the command line's script. */
  constructor(
    folder: string,
    private readonly needs: { settings: Settings; main: string; log: Logger },
  ) {
    const { BACKUP_SCHEDULE: pattern, TIME_ZONE: timezone } = needs.settings;
    this.folder = resolve(folder);
    this.cron = new Cron(pattern, { timezone }, () => this.backUp());
  }

  get nextAt(): Date | null {
    return this.cron.nextRun();
  }

  /** Makes the first backup, or one that fell due while the server was off. */
  async catchUp(delayMs = CATCH_UP_MS): Promise<void> {
    this.lastAt = await newestIn(this.folder).catch(() => undefined);
    const backUpIfDue = (): void => {
      const dueAt = this.cron.nextRun(this.lastAt ?? new Date(0));
      if (dueAt && dueAt <= new Date()) void this.backUp();
    };
    setTimeout(backUpIfDue, delayMs).unref();
  }

  stop(): void {
    this.cron.stop();
    this.stopping.abort();
  }

  private async backUp(): Promise<void> {
    if (this.isCopying) return;
    const { settings, log } = this.needs;
    const path = backupPath(this.folder, 'gridhall', new Date());
    this.isCopying = true;
    try {
      await mkdir(this.folder, { recursive: true });
      await this.copyTo(path);
      this.lastAt = new Date();
      await prune(this.folder, 'gridhall', path, settings.BACKUP_KEEP);
      this.failure = undefined;
      log.info({ path }, 'Made a backup');
    } catch (error) {
      const { stderr = '', message } = error as Error & { stderr?: string };
      this.failure = stderr.trim().replace(/^gridhall: /, '') || message;
      if (!this.stopping.signal.aborted) log.error({ reason: this.failure }, 'A backup failed');
    }
    this.isCopying = false;
  }

  private async copyTo(path: string): Promise<void> {
    const { main, settings } = this.needs;
    const env = { ...process.env, DATA_DIR: settings.DATA_DIR };
    const options = { env, signal: this.stopping.signal };
    const copying = promisify(execFile)(process.execPath, [main, 'backup', path], options);
    if (copying.child.pid) setPriority(copying.child.pid, constants.priority.PRIORITY_LOW);
    await copying;
  }
}

async function newestIn(folder: string): Promise<Date | undefined> {
  const newest = (await backupsIn(folder, 'gridhall')).at(0);
  return newest === undefined ? undefined : (await stat(newest)).mtime;
}
