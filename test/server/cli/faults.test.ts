import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../../server/store/db/database.ts';
import { refusalForFault } from '../../../server/store/db/faults.ts';
import { commit } from '../../../server/store/rooms/batch.ts';
import { batchOf } from '../../support/server/batches.ts';
import { BuiltServer, gridhall } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { startPostgres } from '../../support/services/postgres.ts';
import { postgresPath } from '../../support/services/programs.ts';

async function playing(settings) {
  const server = await BuiltServer.start(settings);
  onTestFinished(() => server.remove());
  const ann = await JsonClient.join(server.url);
  const code = await ann.createRoom('tetris', 'marathon');
  const socket = ann.connect(code);
  await socket.until('room');
  socket.send({ type: 'start' });
  await socket.until('view');
  return { server, ann, code, socket };
}

/** Breaks the database under a running match, plays the match out, and mends the database again. */
async function playThrough({ server, ann, code }, { breakIt, mend, cause }) {
  const health = async () => (await ann.get('healthz')).error?.message ?? 'ok';
  await breakIt();
  await expect.poll(health).toMatch(cause);
  const signUp = await new JsonClient(server.url).request('POST', 'api/players', {});
  expect([signUp.status, signUp.body.error.code]).toEqual([503, 'storage_down']);
  const socket = ann.connect(code);
  await socket.until('view');
  socket.send({ type: 'input', input: { action: 'hardDrop' } });
  await socket.until('view', ({ view }) => view.boards[0].placed === 1);
  socket.send({ type: 'resign' });
  await socket.until('room', ({ match }) => match.stop === 'over');
  expect([await health(), socket.last('result')]).toEqual([
    expect.stringMatching(cause),
    undefined,
  ]);
  expect(server.process.output.stderr).toContain('Cannot write to the database');

  await mend();
  const { matchId } = await socket.until('result');
  expect((await ann.get('api/leaderboards/tetris-marathon')).entries).toMatchObject([{ matchId }]);
  await expect.poll(health).toBe('ok');
}

async function expectSecondRefused(server) {
  expect(await gridhall(['serve'], { ...server.settings, PORT: '0' }).exited).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^gridhall: .*another Gridhall server is using it.*\n$/),
  });
}

it('plays on while SQLite is locked, says so, and stores the result afterwards', async () => {
  const game = await playing();
  const other = new SQLite(join(game.server.folder.path, 'gridhall.db'));
  await playThrough(game, {
    breakIt: () => other.exec('begin immediate'),
    mend: () => other.close(),
    cause: /is locked/,
  });
});

it('names a full disk as the cause, and writes again once there is space', async () => {
  const db = await openDatabase({ file: ':memory:' });
  const batch = batchOf({
    entries: [{ matchId: 'm', position: 0, entries: ['x'.repeat(100_000)] }],
  });
  await sql`pragma max_page_count = 1`.execute(db);
  const error = await commit(db, batch).catch((thrown) => thrown);
  expect(error.message).toMatch(/disk is full/);
  expect(refusalForFault(error).code).toBe('storage_down');
  await sql`pragma max_page_count = 1000`.execute(db);
  await expect(commit(db, batch)).resolves.toBeUndefined();
});

it('refuses a second server on one DATA_DIR, and starts one after the first was killed', async () => {
  const { server, ann } = await playing();
  await expectSecondRefused(server);
  await server.restart('SIGKILL');
  expect(await ann.get('healthz')).toEqual({ status: 'ok' });
});

it('keeps tokens and passwords out of the log at its most talkative', async () => {
  const { server, ann } = await playing({ LOG_LEVEL: 'trace' });
  await ann.request('PUT', 'api/players/me/password', { password: 'open sesame' });
  await ann.request('POST', 'api/session', '{"password": open sesame}');
  await ann.request('GET', `api/session?token=${ann.token}`, undefined, {
    cookie: `gridhall_token=${ann.token}`,
  });
  const { stderr } = await server.stop();
  expect(stderr).toContain('/api/session');
  expect(stderr).not.toMatch(new RegExp(`sesame|${ann.token}`));
});

describe.skipIf(!postgresPath)('on PostgreSQL', () => {
  it('plays on while it is down, and refuses a second server', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const game = await playing({ DATABASE_URL: await postgres.newDatabase() });
    await expectSecondRefused(game.server);
    await playThrough(game, { breakIt: postgres.crash, mend: postgres.start, cause: /is failing/ });
  });
});
