import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { becomeAdmin } from '../support/server/admins.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { CookieJar, startProvider } from '../support/services/oidc.ts';
import { postgresPath, redisPath } from '../support/services/programs.ts';
import { TestCluster } from './test-cluster.ts';

const PUBLIC_URL = 'http://hall.test/games/';

describe.skipIf(!postgresPath || !redisPath)(
  'two processes under a sub-path',
  { timeout: 120_000 },
  () => {
    let provider;
    let cluster;
    let urls;
    beforeAll(async () => {
      provider = await startProvider();
      provider.admit(PUBLIC_URL);
      cluster = await TestCluster.start(2, { ...provider.settings, PUBLIC_URL, OIDC_ONLY: 'on' });
      urls = cluster.servers.map(({ url }) => url);
    });
    afterAll(() => Promise.all([cluster.remove(), provider.stop()]));

    /** It begins at the first process, and comes back to the second. */
    async function signOn(login, at) {
      const browser = new CookieJar();
      const callback = await browser.visitProvider(urls[0], login, 'r/ABCDE');
      const landing = await browser.redirectOf(
        new URL(callback.pathname + callback.search, urls[1]),
      );
      expect(landing.pathname).toBe('/games/r/ABCDE');
      return Object.assign(new JsonClient(urls[at]), {
        token: browser.cookies.get('gridhall_token'),
      });
    }

    it('share sign-ons, and let an admin at one look after a room at the other', async () => {
      const admin = await becomeAdmin(cluster.servers[1], await signOn('root', 0));
      const [ann, bob] = [await signOn('ann', 1), await signOn('bob', 0)];
      const code = await ann.createRoom('tetris', 'ultra');
      const [host, guest] = [ann.connect(code), bob.connect(code)];
      await host.until('room', ({ seats }) => seats.length === 2);
      await expect
        .poll(() => admin.get('api/admin/status'))
        .toMatchObject({ players: 2, rooms: 1 });

      host.send({ type: 'chat', text: 'rude' });
      await bob.request('POST', 'api/reports', {
        kind: 'chat',
        code,
        lineId: (await guest.until('chat')).id,
      });
      expect((await admin.get('api/admin/reports')).rows[0].lines).toMatchObject([
        { text: 'rude' },
      ]);
      await admin.request('PUT', 'api/admin/notice', { text: 'Closing' });
      for (const socket of [host, guest])
        expect((await socket.until('notice')).text).toBe('Closing');
      await admin.request('POST', `api/admin/rooms/${code}/close`);
      for (const socket of [host, guest])
        expect((await socket.until('error')).code).toBe('room_closed');
      expect((await admin.get('api/admin/rooms')).total).toBe(0);
    });
  },
);
