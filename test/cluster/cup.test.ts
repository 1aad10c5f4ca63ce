import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { postgresPath, redisPath } from '../support/services/programs.ts';
import { TestCluster } from './test-cluster.ts';

const ROUND = { game: 'tetris', mode: 'ultra', seconds: 2 };

describe.skipIf(!postgresPath || !redisPath)('a cup in a cluster', { timeout: 120_000 }, () => {
  it('goes on at another process when its own is killed, and counts each round once', async () => {
    const cluster = await TestCluster.start(2);
    onTestFinished(() => cluster.remove());
    const clients = [await cluster.join(0), await cluster.join(1)];
    const { code } = (await clients[0].request('POST', 'api/cups', { rounds: [ROUND, ROUND] }))
      .body;
    async function enter(client) {
      const socket = client.connect(code);
      return socket.until('room').then(
        () => socket,
        () => setTimeout(500).then(() => enter(client)),
      );
    }
    async function playRound(sockets, winner, round) {
      await sockets[0].until(
        'room',
        ({ seats }) => seats.filter(({ connected }) => connected).length === 2,
      );
      sockets[0].send({ type: 'start' });
      await sockets[winner].until(
        'room',
        ({ phase, cup }) => phase === 'playing' && cup.round === round,
      );
      sockets[winner].send({ type: 'input', input: { action: 'hardDrop' } });
      return (await sockets[1].until('room', ({ cup }) => cup.table[0].points.length === round))
        .cup;
    }

    const { id } = await playRound([await enter(clients[0]), await enter(clients[1])], 0, 1);
    await cluster.servers[0].stop('SIGKILL');
    const { table } = await playRound(
      [await enter(cluster.via(1, clients[0])), await enter(clients[1])],
      1,
      2,
    );
    expect(table.map(({ player, points }) => [player.id, points])).toEqual([
      [clients[1].player.id, [0, 100]],
      [clients[0].player.id, [100, 0]],
    ]);
    expect(await clients[1].get(`api/cups/${id}`)).toMatchObject({ finished: true, table });
  });
});
