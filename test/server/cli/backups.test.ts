import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import SQLite from 'better-sqlite3';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BackupSchedule } from '../../../server/backups/schedule.ts';
import { parseSettings } from '../../../server/settings.ts';
import { becomeAdmin, joinWithAccount } from '../../support/server/admins.ts';
import { gridhall, MAIN, startServer, temporaryFolder } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';

const RELEASED = fileURLToPath(
  new URL('../../fixtures/releases/7312ce6/gridhall.db', import.meta.url),
);
const EVERY_SECOND = '* * * * * *';

function newFolder() {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  return path;
}

function releasedData() {
  const DATA_DIR = newFolder();
  copyFileSync(RELEASED, join(DATA_DIR, 'gridhall.db'));
  return DATA_DIR;
}

function column(file, query) {
  const database = new SQLite(file, { fileMustExist: true });
  const values = database.prepare(query).pluck().all();
  database.close();
  return values;
}

const namesIn = (file) => column(file, 'select name from players order by created_at');
const copiesIn = (folder) => readdirSync(folder).filter((name) => /Z\.db$/.test(name));

describe('scheduled backups', () => {
  it('are pruned, and one restores over a killed server with nothing newer left', async () => {
    const BACKUP_DIR = newFolder();
    writeFileSync(join(BACKUP_DIR, 'mine.db'), '');
    const server = await startServer({
      BACKUP_DIR,
      BACKUP_SCHEDULE: EVERY_SECOND,
      BACKUP_KEEP: '2',
    });
    const { DATA_DIR } = server.settings;
    const ann = await JsonClient.join(server.url, { name: 'Ann' });
    const made = () => server.process.output.stderr.split('Made a backup').length - 1;
    const before = made();
    await expect.poll(made, { timeout: 50_000 }).toBeGreaterThan(before + 3);
    const backup = join(newFolder(), 'kept.db');
    copyFileSync(join(BACKUP_DIR, copiesIn(BACKUP_DIR).at(-1)), backup);
    const restore = () => gridhall(['restore', backup], { DATA_DIR }).exited;
    expect(await restore()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('stop that one first'),
    });

    server.settings.BACKUP_SCHEDULE = '';
    await server.restart();
    // One more may have been finished just as the server stopped.
    expect(copiesIn(BACKUP_DIR).length).toBeOneOf([2, 3]);
    expect(readdirSync(BACKUP_DIR)).toContain('mine.db');
    const bob = await JsonClient.join(server.url, { name: 'Bob' });
    await server.stop('SIGKILL');
    expect(statSync(join(DATA_DIR, 'gridhall.db-wal')).size).toBeGreaterThan(0);
    const { code, stderr } = await restore();
    await server.run();
    const players = await Promise.all(
      [ann, bob].map(async (client) => (await client.get('api/session')).player),
    );
    expect([code, players]).toEqual([0, [ann.player, null]]);
    expect(namesIn(join(/old data is in (.*)/.exec(stderr)[1], 'gridhall.db'))).toEqual([
      'Ann',
      'Bob',
    ]);
  }, 90_000);

  it('that fail show in the log, the metrics and the admin page, until one succeeds', async () => {
    const BACKUP_DIR = join(newFolder(), 'backups');
    writeFileSync(BACKUP_DIR, 'a file in the way');
    const server = await startServer({
      BACKUP_DIR,
      BACKUP_SCHEDULE: EVERY_SECOND,
      METRICS_TOKEN: 'secret',
    });
    const admin = await becomeAdmin(server, await joinWithAccount(server.url, 'Root'));
    const status = async () => (await admin.get('api/admin/status')).backups;
    const metrics = () =>
      Object.assign(new JsonClient(server.url), { token: 'secret' }).get('metrics');
    await expect
      .poll(status)
      .toMatchObject({ lastAt: null, failure: expect.stringContaining(BACKUP_DIR) });
    expect(await metrics()).toContain('gridhall_backup_failing 1');
    expect(server.process.output.stderr).toContain('A backup failed');
    rmSync(BACKUP_DIR);
    await expect
      .poll(status, { timeout: 40_000 })
      .toMatchObject({ lastAt: expect.any(String), failure: null });
    expect(await metrics()).toContain('gridhall_backup_failing 0');
  });

  it('make up for one that fell due while the server was off, and keep time by TIME_ZONE', async () => {
    const [DATA_DIR, folder] = [releasedData(), newFolder()];
    const settings = parseSettings({ DATA_DIR, BACKUP_KEEP: '1', TIME_ZONE: 'Asia/Shanghai' });
    const old = ['gridhall-20200101T030000Z.db', '.gridhall-backup-crashed'];
    for (const name of old) {
      writeFileSync(join(folder, name), '');
      utimesSync(join(folder, name), new Date('2020-01-01'), new Date('2020-01-01'));
    }
    const backups = new BackupSchedule(folder, {
      settings,
      main: MAIN,
      log: pino({ level: 'silent' }),
    });
    onTestFinished(() => backups.stop());
    await backups.catchUp(0);
    expect(backups.nextAt.getUTCHours()).toBe(19);
    await expect
      .poll(() => readdirSync(folder).filter((name) => old.includes(name)), { timeout: 40_000 })
      .toEqual([]);
    expect(namesIn(join(folder, copiesIn(folder)[0]))).toEqual(
      namesIn(join(DATA_DIR, 'gridhall.db')),
    );
  });
});

describe('an older database', () => {
  const migrationsIn = (file) => column(file, 'select name from kysely_migration').length;

  it.each(['BACKUP_DIR', 'DATA_DIR'])(
    'is copied to %s before it is migrated, and only then',
    async (name) => {
      const settings = {
        DATA_DIR: releasedData(),
        ...(name === 'BACKUP_DIR' && { BACKUP_DIR: join(newFolder(), 'new') }),
      };
      await gridhall(['admin', 'players'], settings).exited;
      await gridhall(['admin', 'players'], settings).exited;
      expect(
        copiesIn(settings[name]).map((copy) => migrationsIn(join(settings[name], copy))),
      ).toEqual([2]);
    },
  );

  it('is not migrated if it cannot be copied', async () => {
    const DATA_DIR = releasedData();
    const { code, stderr } = await gridhall(['serve'], {
      DATA_DIR,
      BACKUP_DIR: join(RELEASED, 'below'),
    }).exited;
    expect([code, migrationsIn(join(DATA_DIR, 'gridhall.db'))]).toEqual([1, 2]);
    expect(stderr).toContain('set BACKUP_DIR');
  });
});

describe('gridhall restore', () => {
  const sql = (text) => (file) => new SQLite(file).exec(text).close();
  const bytes = readFileSync(RELEASED);

  it.each([
    ['a missing file', () => undefined, 'no such file'],
    ['a folder', (file) => mkdirSync(file), 'not a file'],
    ['an empty file', (file) => writeFileSync(file, ''), 'not a Gridhall database'],
    ['text', (file) => writeFileSync(file, 'hello '.repeat(100)), 'not a database'],
    [
      'half a backup',
      (file) => writeFileSync(file, bytes.subarray(0, bytes.length / 2)),
      'malformed',
    ],
    [
      'a damaged one',
      (file) => writeFileSync(file, Buffer.from(bytes).fill(7, 20_000, 60_000)),
      /damaged|malformed/,
    ],
    ["another program's", sql('create table notes (text)'), 'not a Gridhall database'],
  ])('refuses %s, and leaves the data alone', async (_, make, reason) => {
    const [DATA_DIR, file] = [releasedData(), join(newFolder(), 'backup.db')];
    make(file);
    const { code, stderr } = await gridhall(['restore', file], { DATA_DIR }).exited;
    expect(stderr).toMatch(reason);
    expect([code, readdirSync(DATA_DIR)]).toEqual([1, ['gridhall.db']]);
    expect(readFileSync(join(DATA_DIR, 'gridhall.db')).equals(bytes)).toBe(true);
  });

  it('fills a new DATA_DIR from the backup of an earlier release', async () => {
    const [backup, DATA_DIR] = [join(releasedData(), 'gridhall.db'), join(newFolder(), 'new')];
    expect((await gridhall(['restore', backup], { DATA_DIR }).exited).code).toBe(0);
    expect(namesIn(join(DATA_DIR, 'gridhall.db'))).toEqual(namesIn(backup));
  });
});
