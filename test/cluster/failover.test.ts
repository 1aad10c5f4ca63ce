import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { MODES } from '../../shared/games/registry.ts';
import { verifyReplay } from '../../shared/match/replay.ts';
import { postgresPath, redisPath } from '../support/services/programs.ts';
import { openRace } from './racer.ts';
import { TestCluster } from './test-cluster.ts';

const PATIENT = { timeout: 45_000 };

describe.skipIf(!postgresPath || !redisPath)(
  'a race across three processes',
  { timeout: 120_000 },
  () => {
    let cluster;
    beforeAll(async () => (cluster = await TestCluster.start()));
    afterAll(() => cluster.remove());

    const health = (server) => fetch(new URL('healthz', server.url)).then(({ status }) => status);

    /** Runs to halfway, lets `upset` happen, and runs on. `recover` comes when the race is over. */
    async function raceThrough(upset, recover = () => undefined) {
      const racers = await openRace(cluster);
      onTestFinished(() => racers.forEach((racer) => racer.stop()));
      const runTo = (distance) => racers.forEach((racer) => (racer.stopsAt = distance));
      await expect
        .poll(() => racers[0].room?.seats.filter(({ connected }) => connected).length)
        .toBe(4);
      racers[0].socket.send({ type: 'start' });
      runTo(20);
      await expect.poll(() => racers.every(({ distance }) => distance <= 25), PATIENT).toBe(true);
      const matchId = racers[0].room.match.id;

      await upset(racers);
      runTo(0);
      await expect
        .poll(() => racers.every(({ results }) => results.length > 0), PATIENT)
        .toBe(true);
      await recover();
      for (const server of cluster.servers)
        await expect.poll(() => health(server), PATIENT).toBe(200);

      const reader = cluster.via(1, racers[0].client);
      const replay = await reader.get(`api/matches/${matchId}/replay`);
      expect(
        verifyReplay(MODES, replay)
          .outcomes()
          .every(({ finish }) => finish),
      ).toBe(true);
      for (const { client, results } of racers) {
        for (const result of results)
          expect(result).toEqual({ type: 'result', matchId, standings: replay.standings });
        expect(await reader.get(`api/players/${client.player.id}`)).toMatchObject({
          matchCount: 1,
          bests: [{ matchId }],
          ratings: [{ matchId }],
        });
      }
      return replay;
    }

    it('finishes', async () => {
      expect((await raceThrough(() => undefined)).standings).toHaveLength(4);
    });

    it.each(['SIGTERM', 'SIGKILL'])('finishes after its owner gets %s', async (signal) => {
      const [owner] = cluster.servers;
      await raceThrough(
        () => owner.stop(signal),
        () => owner.run(),
      );
    });

    it('finishes while its owner is frozen, which wakes to find that it can write nothing', async () => {
      const { child, output } = cluster.servers[0].process;
      await raceThrough(
        () => child.kill('SIGSTOP'),
        async () => {
          child.kill('SIGCONT');
          await expect.poll(() => output.stderr).toContain('taken for dead');
        },
      );
      expect(output.stderr).not.toContain('Match stored');
    });

    it('pauses when Redis goes, and finishes when it is back', async () => {
      await raceThrough(async ([onOwner]) => {
        await cluster.redis.stop();
        await expect.poll(() => onOwner.room.phase).toBe('paused');
        await expect.poll(() => health(cluster.servers[1])).toBe(503);
        await cluster.redis.start();
      });
    });

    it('is played out while PostgreSQL is down, and told when it is back', async () => {
      await raceThrough(async (racers) => {
        cluster.postgres.crash();
        for (const racer of racers) racer.stopsAt = 0;
        await expect.poll(() => racers[0].room.match.stop, PATIENT).toBe('over');
        expect(racers.flatMap(({ results }) => results)).toEqual([]);
        cluster.postgres.start();
      });
    });
  },
);
