import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../shared/range.ts';
import { gridhall } from '../support/server/built-server.ts';
import { postgresPath, redisPath } from '../support/services/programs.ts';
import { TestCluster } from './test-cluster.ts';

describe.skipIf(!postgresPath || !redisPath)('two processes as one site', () => {
  let cluster;
  beforeAll(async () => (cluster = await TestCluster.start(2)));
  afterAll(() => cluster.remove());

  async function enter(client, code, query) {
    const socket = client.connect(code, query);
    await socket.until('room');
    return socket;
  }

  async function start(client, code) {
    const socket = await enter(client, code);
    socket.send({ type: 'start' });
    await socket.until('view');
    return socket;
  }

  it('list each other’s rooms, and send quick play to the same one', async () => {
    const [ann, bob] = [await cluster.join(0), await cluster.join(1)];
    const quickPlay = async (client) =>
      (await client.request('POST', 'api/quick-play', { game: 'maze', mode: 'race' })).body;
    const room = await quickPlay(ann);
    await enter(ann, room.code);
    await expect.poll(async () => (await bob.get('api/rooms')).rooms).toMatchObject([room]);
    expect(await quickPlay(bob)).toEqual(room);
  });

  it('give one daily attempt, and show its result on both', async () => {
    const ann = await cluster.join(0);
    const open = async (index) =>
      (await cluster.via(index, ann).request('POST', 'api/dailies/tetris')).body.code;
    const code = await open(0);
    const socket = await start(ann, code);
    expect(await open(1)).toBe(code);
    socket.send({ type: 'resign' });
    const { matchId } = await socket.until('result');
    expect((await cluster.via(1, ann).get('api/leaderboards/tetris-daily')).you).toMatchObject({
      matchId,
    });
    expect((await start(cluster.via(1, ann), await open(1))).last('room').match.practice).toBe(
      true,
    );
    expect([await socket.closed, socket.last('error').code]).toEqual([4000, 'replaced']);
  });

  it('save, refuse and discard through the process that does not run the room', async () => {
    const ann = await cluster.join(0);
    const code = await ann.createRoom('sudoku', 'race');
    const socket = await start(ann, code);
    const save = (client) => client.request('POST', 'api/players/me/saves', { code, name: 'One' });
    expect((await save(await cluster.join(1))).body.error.code).toBe('not_seated');
    const there = cluster.via(1, ann);
    const { id } = (await save(there)).body.save;
    expect((await there.request('DELETE', `api/players/me/saved/${code}`)).status).toBe(204);
    await socket.until('result');
    const loaded = await enter(
      ann,
      (await there.request('POST', `api/players/me/saves/${id}/load`)).body.code,
    );
    expect((await loaded.until('view')).view.givens).toBe(socket.last('view').view.givens);
  });

  it('rename, lock out and ban a player whose socket is relayed', async () => {
    const [ann, bob, cy] = [await cluster.join(0), await cluster.join(1), await cluster.join(1)];
    const code = await ann.createRoom('maze', 'race');
    const [host, guest] = [await enter(ann, code), await enter(bob, code)];
    await bob.request('PATCH', 'api/players/me', { name: 'Robert' });
    host.send({ type: 'policy', locked: true });
    await guest.until('room', ({ seats, locked }) => locked && seats[1].player.name === 'Robert');
    const late = cy.connect(code);
    expect([await late.closed, late.last('error').code]).toEqual([4000, 'locked']);
    await gridhall(['admin', 'ban', 'Robert'], cluster.settings).exited;
    expect([await guest.closed, guest.last('error').code]).toEqual([4000, 'banned']);
    await host.until('room', ({ seats }) => seats.length === 1);
  });

  it('let an admin give a relayed player back the name that they came with', async () => {
    const [ann, bob] = [await cluster.join(0), await cluster.join(1, { name: 'Polite' })];
    const code = await ann.createRoom('maze', 'race');
    const host = await enter(ann, code);
    await enter(bob, code);
    const shown = (name) => host.until('room', ({ seats }) => seats[1]?.player.name === name);
    await cluster.via(0, bob).request('PATCH', 'api/players/me', { name: 'Rude' });
    await shown('Rude');
    await gridhall(['admin', 'rename', 'Rude', 'Polite'], cluster.settings).exited;
    expect((await shown('Polite')).seats).toHaveLength(2);
  });

  it('pass a frame through Redis once, however many watch it', async () => {
    const ann = await cluster.join(0);
    const code = await ann.createRoom('maze', 'race');
    const watchers = [];
    for (const _ of range(5)) watchers.push(await enter(await cluster.join(1), code, '&watch=1'));
    const redis = new Redis(cluster.redis.url);
    let crossed = '';
    await redis.on('pmessage', (...heard) => (crossed += heard.at(-1))).psubscribe('gridhall:*');
    const host = await start(ann, code);
    host.send({ type: 'chat', text: 'only once' });
    await Promise.all(watchers.map((watcher) => watcher.until('chat')));
    host.send({ type: 'chat', text: 'the end' });
    await expect.poll(() => crossed).toContain('the end');
    redis.disconnect();
    expect(crossed.match(/only once/g)).toHaveLength(1);
  });

  it('refuse a server that would run on its own beside them', async () => {
    const { code, stderr } = await gridhall(['serve'], {
      DATABASE_URL: cluster.settings.DATABASE_URL,
    }).exited;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/another Gridhall server/)]);
  });

  it('count one address’s requests together', async () => {
    const ann = await cluster.join(0);
    const statuses = [];
    for (const index of range(122)) {
      const answer = await cluster.via(index % 2, ann).request('POST', 'api/session', {});
      statuses.push(answer.status);
    }
    expect(statuses.slice(119)).toEqual([400, 429, 429]);
  });

  it('give up on a Redis that hangs, and meet again when it answers', async () => {
    const [ann, bob] = [await cluster.join(0), await cluster.join(1)];
    const code = await ann.createRoom('maze', 'race');
    const health = async ({ url }) => (await fetch(new URL('healthz', url))).status;
    for (const [signal, status] of [
      ['SIGSTOP', 503],
      ['SIGCONT', 200],
    ]) {
      process.kill(cluster.redis.pid, signal);
      for (const server of cluster.servers) await expect.poll(() => health(server)).toBe(status);
    }
    await enter(bob, code);
  });
});
