import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { describe, expect, it } from 'vitest';
import { lanAddresses } from '../../../server/http/addresses.ts';
import { tableUnder } from '../../support/docs.ts';
import { openSite } from '../../support/server/test-site.ts';

describe('metrics', () => {
  const ask = (client, token) =>
    client.request('GET', 'metrics', undefined, { authorization: `Bearer ${token}` });

  it('are only for the holder of METRICS_TOKEN', async () => {
    const [off, on] = [await openSite(), await openSite({ METRICS_TOKEN: 'secret' })];
    const answers = [
      await ask(off.stranger, ''),
      await ask(on.stranger, ''),
      await ask(on.stranger, 'guess'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 401, 401]);
  });

  it('follow play, and are the ones in the reference', async () => {
    const { stranger, join } = await openSite({ METRICS_TOKEN: 'secret' });
    const scrape = async () => {
      const lines = (await ask(stranger, 'secret')).body.match(/^gridhall_.*/gm);
      return Object.fromEntries(
        lines.map((line) => line.split(' ')).map(([name, value]) => [name, +value]),
      );
    };
    const ann = await join();
    const socket = ann.connect(await ann.createRoom('maze', 'race'));
    await socket.until('room');
    const before = await scrape();
    socket.send({ type: 'chat', text: '迷'.repeat(280) });
    await socket.until('chat');
    const after = await scrape();

    expect(after).toMatchObject({
      'gridhall_rooms{phase="lobby"}': 1,
      'gridhall_rooms{phase="playing"}': 0,
      gridhall_players: 1,
      'gridhall_http_responses_total{status="200"}': 3,
    });
    const received = 'gridhall_received_bytes_total';
    expect(after[received] - before[received]).toBeGreaterThan(3 * 280);
    const names = new Set(Object.keys(after).map((name) => name.split('{')[0]));
    expect([...names]).toEqual(
      tableUnder('reference/settings.md', 'Metrics')
        .filter(([, text]) => !text.includes('BACKUP_DIR'))
        .map(([name]) => name),
    );
  });
});

it('is live but no longer ready while it stops', async () => {
  const { stranger, world } = await openSite();
  const statusOf = async (path) => (await stranger.request('GET', path)).status;
  expect(await statusOf('readyz')).toBe(200);
  await world.core.close();
  expect([await statusOf('livez'), await statusOf('readyz')]).toEqual([200, 503]);
});

it('describes every route but the assets in OpenAPI', async () => {
  const routes = new Set();
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      const path = url.replace('/games', '').replace(/:(\w+)/g, '{$1}') || '/';
      if (method !== 'HEAD' && !path.endsWith('/*')) routes.add(`${method.toLowerCase()} ${path}`);
    });
  subscribe('fastify.initialization', watch);
  const settings = {
    METRICS_TOKEN: 'secret',
    JOIN_PASSWORD: 'sesame',
    PUBLIC_URL: 'https://example.com/games',
  };
  const { stranger } = await openSite(settings, '/games/');
  unsubscribe('fastify.initialization', watch);

  stranger.pass = (await stranger.request('POST', 'api/pass', { password: 'sesame' })).body.pass;
  const { servers, paths } = await stranger.get('api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { summary, responses }]) => summary && responses.default)
      .map(([method]) => `${method} ${path}`),
  );
  expect(described.sort()).toEqual([...routes].sort());
  expect(servers).toEqual([{ url: '/games' }]);
});

it.each(['br', 'gzip'])(
  'sends assets precompressed with %s, to be cached for good',
  async (encoding) => {
    const { stranger } = await openSite();
    const [, script] = /src="(.+?)"/.exec(await stranger.get(''));
    const fetchAs = (accepted) =>
      stranger.request('GET', script, undefined, { 'accept-encoding': accepted });
    const [plain, packed] = [await fetchAs('identity'), await fetchAs(encoding)];
    expect(packed.body).toBe(plain.body);
    expect(Object.fromEntries(packed.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
      vary: expect.stringMatching(/accept-encoding/i),
    });
  },
);

it('tells a proxy that takes the sub-path off', async () => {
  const { stranger } = await openSite({ PUBLIC_URL: 'https://example.com/games' });
  expect((await stranger.get('api/session')).error.message).toMatch('under /games/');
});

it('offers the address of a real network before that of a bridge', () => {
  const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('169.254.3.4'),
    wlan0: at('192.168.1.20'),
  };
  expect(lanAddresses(interfaces)).toEqual(['192.168.1.20', '172.17.0.1']);
});
