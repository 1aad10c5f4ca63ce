import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BuiltServer, gridhall } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';

let server;
beforeAll(async () => (server = await BuiltServer.start()));
afterAll(() => server.remove());

const admin = (...words) => gridhall(['admin', ...words], server.settings).exited;

async function scorer(name) {
  const client = await JsonClient.join(server.url, { name });
  client.socket = client.connect(await client.createRoom('tetris', 'marathon'));
  await client.socket.until('room');
  client.socket.send({ type: 'start' });
  await client.socket.until('view');
  client.socket.send({ type: 'input', input: { action: 'hardDrop' } });
  client.socket.send({ type: 'resign' });
  client.matchId = (await client.socket.until('result')).matchId;
  client.row = async () => (await client.get('api/leaderboards/tetris-marathon')).you;
  return client;
}

it('lists, renames, bans and unbans a player who is connected to a running server', async () => {
  const ann = await scorer('Rude "name"');
  expect((await admin('players', 'RUDE')).stdout.split('\n')[1]).toMatch(
    `${ann.player.id}\t"Rude \\"name\\""\tguest\t1\t`,
  );
  await admin('rename', ' rude "NAME" ', 'Ann');
  await ann.socket.until('room', ({ seats }) => seats[0].player.name === 'Ann');
  expect(JSON.stringify(await ann.get(`api/matches/${ann.matchId}/replay`))).not.toContain('Rude');

  await admin('ban', ann.player.id);
  await ann.socket.closed;
  const answer = await ann.request('POST', 'api/rooms', { game: 'maze', mode: 'race' });
  expect([ann.socket.last('error').code, answer.status, await ann.row()]).toEqual([
    'banned',
    403,
    null,
  ]);
  await admin('unban', 'Ann');
  expect((await ann.row()).matchId).toBe(ann.matchId);
});

it('removes a result, and resets a password', async () => {
  const bob = await scorer('Bob');
  expect((await admin('results', 'bob')).stdout).toMatch(`${bob.matchId}\ttetris marathon\t1\t`);
  await admin('remove-result', bob.matchId);
  expect(await bob.row()).toBe(null);
  const password = (await admin('reset-password', 'Bob')).stdout.trim();
  expect((await bob.get('api/session')).player).toBe(null);
  expect((await bob.request('POST', 'api/session', { name: 'Bob', password })).body.player).toEqual(
    bob.player,
  );
});

it('verifies every replay, and names those whose log or result was changed', async () => {
  const [cy, di] = [await scorer('Cy'), await scorer('Di')];
  expect(await admin('verify')).toMatchObject({ code: 0, stdout: '' });
  const db = new SQLite(join(server.folder.path, 'gridhall.db'));
  db.prepare('update results set score = 9999 where match_id = ?').run(cy.matchId);
  db.prepare(
    "update replays set replay = replace(replay, 'hardDrop', 'left') where match_id = ?",
  ).run(di.matchId);
  db.close();
  const { code, stdout, stderr } = await admin('verify');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^gridhall: 2 of \d stored replays/)]);
  expect(stdout.match(/^\w+/gm).sort()).toEqual([cy.matchId, di.matchId].sort());
});

it.each([[['bam', 'Ann']], [['players', '--hlep']]])(
  'fails with one line for the misspelt %j',
  async (words) => {
    expect(await admin(...words)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: unknown .*\n$/),
    });
  },
);

it('fails with one line that names the cause', async () => {
  await Promise.all([0, 1].map(() => JsonClient.join(server.url, { name: 'Twin' })));
  const failures = await Promise.all([
    admin('ban', 'Nobody'),
    admin('ban', 'twin'),
    admin('remove-result', 'abc'),
    gridhall(['admin', 'players'], { DATA_DIR: join(server.folder.path, 'typo') }).exited,
  ]);
  expect(failures).toEqual(
    [/No player/, /2 players/, /No finished match/, /DATA_DIR .*typo/].map((cause) => ({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^gridhall: .*${cause.source}.*\\n$`)),
    })),
  );
});
