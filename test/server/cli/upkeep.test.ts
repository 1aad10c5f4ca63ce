import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import SQLite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { gridhall, startServer, temporaryFolder } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';

function emptyFolder() {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  return path;
}

async function startMaze(player) {
  const code = await player.createRoom('maze', 'race');
  const socket = player.connect(code);
  await socket.until('room');
  socket.send({ type: 'start' });
  return { code, socket, view: (await socket.until('view')).view };
}

const oneLine = (cause) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(`^gridhall: .*${cause}.*\n$`),
});

describe('backup', () => {
  it('copies a server in play, and the copy brings back its players, results and matches', async () => {
    const server = await startServer();
    const [ann, bob] = [await JsonClient.join(server.url), await JsonClient.join(server.url)];
    const [playing, over] = [await startMaze(ann), await startMaze(bob)];
    // A result is written at once, and the other match with it.
    over.socket.send({ type: 'input', input: { move: 'right' } });
    over.socket.send({ type: 'resign' });
    const { matchId } = await over.socket.until('result');
    const replay = await bob.get(`api/matches/${matchId}/replay`);

    const [copied, piped] = [emptyFolder(), emptyFolder()];
    const toFile = gridhall(['backup', join(copied, 'gridhall.db')], server.settings);
    const toPipe = gridhall(['backup', '-'], server.settings);
    writeFileSync(join(piped, 'gridhall.db'), await buffer(toPipe.child.stdout));
    expect([(await toFile.exited).code, (await toPipe.exited).code]).toEqual([0, 0]);
    expect(readdirSync(copied)).toEqual(['gridhall.db']);

    for (const DATA_DIR of [copied, piped]) {
      ann.url = (await startServer({ DATA_DIR })).url;
      expect(await ann.get(`api/matches/${matchId}/replay`)).toEqual({ ...replay, id: matchId });
      const socket = ann.connect(playing.code);
      expect((await socket.until('view')).view).toEqual(playing.view);
      expect(socket.last('room').you).toBe(0);
    }
  });

  it('replaces neither a folder nor a pipe', async () => {
    const { settings } = await startServer();
    const folder = emptyFolder();
    const pipe = join(folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    const backup = (file) => gridhall(['backup', file], settings).exited;
    expect(await Promise.all([`${folder}/`, `${folder}/.`, pipe].map(backup))).toEqual(
      ['it is a folder', 'it is a folder', 'it is not a file'].map(oneLine),
    );
    expect(statSync(pipe).isFIFO()).toBe(true);
  });

  it('says in one line what it cannot do', async () => {
    const { settings } = await startServer();
    const backup = (file, others) => gridhall(['backup', file], { ...settings, ...others }).exited;
    const folder = emptyFolder();
    expect(
      await Promise.all([
        backup(join(settings.DATA_DIR, 'gridhall.db')),
        backup(join(folder, 'missing', 'copy.db')),
        backup(join(folder, 'copy.db'), { DATA_DIR: folder }),
        backup(join(folder, 'copy.db'), { DATABASE_URL: 'postgres://127.0.0.1/none' }),
      ]),
    ).toEqual(
      [
        'the database itself',
        'copy.db: no such file or directory',
        'DATA_DIR .*: no such file',
        'pg_dump',
      ].map(oneLine),
    );
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('healthcheck', () => {
  it('finds a private server under a sub-path, and fails once it has stopped', async () => {
    const server = await startServer({
      PUBLIC_URL: 'https://example.com/games/',
      JOIN_PASSWORD: 'sesame',
    });
    const check = (others) => gridhall(['healthcheck'], { ...server.settings, ...others }).exited;
    expect(await check({ HOST: '0.0.0.0' })).toMatchObject({ code: 0 });
    expect(await check({ PUBLIC_URL: '' })).toEqual(oneLine('answers 404'));
    await server.stop();
    expect(await check()).toEqual(oneLine('connection refused'));
  });

  it('minds a failing database only when asked to, though the metrics show it', async () => {
    const server = await startServer({ METRICS_TOKEN: 'secret' });
    const ann = await JsonClient.join(server.url);
    const intruder = new SQLite(join(server.folder.path, 'gridhall.db'));
    onTestFinished(() => intruder.close());
    intruder.exec('begin exclusive');
    await startMaze(ann);
    ann.token = 'secret';
    await expect.poll(() => ann.get('metrics')).toMatch(/^gridhall_journal_failing 1$/m);
    expect(await ann.get('metrics')).toMatch(/^gridhall_errors_total [1-9]/m);

    const check = (...flags) => gridhall(['healthcheck', ...flags], server.settings).exited;
    expect(await check()).toMatchObject({ code: 0 });
    expect(await check('--database')).toEqual(oneLine('locked by another program'));
  });
});
