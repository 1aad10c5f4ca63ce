import { describe, expect, it, onTestFinished } from 'vitest';
import { JsonClient } from '../support/server/json-client.ts';
import { admissionOf } from '../support/server/test-club.ts';
import { postgresPath, redisPath } from '../support/services/programs.ts';
import { TestCluster } from './test-cluster.ts';

describe.skipIf(!postgresPath || !redisPath)(
  'a club in a private cluster',
  { timeout: 120_000 },
  () => {
    it('has one room for its members and nobody else, whichever process they reach', async () => {
      const cluster = await TestCluster.start(2, { JOIN_PASSWORD: 'sesame' });
      onTestFinished(() => cluster.remove());
      const [first, second] = cluster.servers.map(({ url }) => url);
      const { pass } = (
        await new JsonClient(first).request('POST', 'api/pass', { password: 'sesame' })
      ).body;
      const [owner, stranger] = [
        await JsonClient.join(first, {}, pass),
        await JsonClient.join(second, {}, pass),
      ];
      await owner.request('PUT', 'api/players/me/password', { password: 'correct horse' });
      const path = `api/clubs/${(await owner.request('POST', 'api/clubs', { name: '5B' })).body.club.id}`;
      const [{ code, player }] = (await owner.request('POST', `${path}/roster`, { text: 'Ann' }))
        .body.members;
      expect(
        (await new JsonClient(second).request('POST', 'api/session', { code })).body.error.code,
      ).toBe('private_server');
      const ann = new JsonClient(second, pass);
      Object.assign(ann, (await ann.request('POST', 'api/session', { code })).body);

      const room = (await owner.request('POST', `${path}/room`)).body.code;
      const ownerElsewhere = Object.assign(cluster.via(1, owner), { pass });
      expect((await ownerElsewhere.request('POST', `${path}/room`)).body.code).toBe(room);
      const socket = ann.connect((await ann.get('api/clubs')).clubs[0].roomCode);
      expect((await socket.until('room')).seats.map((seat) => seat.player)).toContainEqual(player);
      expect(await admissionOf(stranger.connect(room))).toBe('not_member');
      await owner.request('POST', `${path}/codes`, { playerIds: [player.id] });
      expect((await socket.until('error')).code).toBe('unauthorized');
    });
  },
);
