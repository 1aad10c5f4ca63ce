import { execFile } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { gridhall, startServer, temporaryFolder } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const run = promisify(execFile);

describe('the package, installed from its tarball', () => {
  const { path, remove } = temporaryFolder();
  const [source, prefix, elsewhere] = ['source', 'prefix', 'elsewhere'].map((name) =>
    join(path, name),
  );
  const main = join(prefix, 'bin', 'gridhall');
  afterAll(remove);

  beforeAll(async () => {
    const npm = (...args) => run('npm', args, { cwd: source });
    for (const name of ['package.json', '.gitignore', 'dist']) {
      cpSync(join(CHECKOUT, name), join(source, name), { recursive: true });
    }
    // Neither the build nor the compiler runs again: the checkout has the work of both.
    await npm('pkg', 'delete', 'scripts.prepare');
    const tarball = (await npm('pack', '--silent')).stdout.trim();
    await npm(
      'install',
      '--global',
      `--prefix=${prefix}`,
      '--ignore-scripts',
      '--prefer-offline',
      `./${tarball}`,
    );
    cpSync(join(CHECKOUT, ADDON), join(prefix, 'lib/node_modules/gridhall', ADDON));
    mkdirSync(elsewhere);
  }, 300_000);

  it('is a command', async () => {
    expect((await run(main, ['--help'], { cwd: elsewhere })).stdout).toMatch('Usage: gridhall');
  });

  it('serves the whole game from any folder', async () => {
    const { url } = await startServer(
      { DATA_DIR: '', METRICS_TOKEN: 'secret' },
      { main, cwd: elsewhere },
    );
    const ann = await JsonClient.join(url);
    for (const asset of readdirSync(join(CHECKOUT, 'dist/client/assets'))) {
      expect([asset, (await ann.request('HEAD', `assets/${asset}`)).status]).toEqual([asset, 200]);
    }
    const socket = ann.connect(await ann.createRoom('sudoku', 'race'));
    await socket.until('room');
    socket.send({ type: 'start' });
    expect((await socket.until('view')).view.givens).toHaveLength(81);
    expect(readdirSync(join(elsewhere, 'data'))).toContain('gridhall.db');
  });

  // Here, because root can write anywhere, and another user may be unable to read the checkout.
  it('names the path, the uid and the remedy when it may not write its data', async () => {
    const uid = process.getuid() || 65534;
    const DATA_DIR = join(path, 'read-only');
    mkdirSync(DATA_DIR, { mode: 0o555 });
    chmodSync(path, 0o755);
    const { code, stderr } = await gridhall([], { DATA_DIR }, { main, uid, cwd: path }).exited;
    expect([code, stderr.trim().split('\n')]).toEqual([
      1,
      [
        expect.stringMatching(
          `${DATA_DIR} as uid ${uid}: permission denied; run "chown -R ${uid} `,
        ),
      ],
    ]);
  });
});
