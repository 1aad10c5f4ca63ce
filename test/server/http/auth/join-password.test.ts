import { describe, expect, it } from 'vitest';
import { range } from '../../../../shared/range.ts';
import { startServer } from '../../../support/server/built-server.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { openSite } from '../../../support/server/test-site.ts';

const JOIN_PASSWORD = 'sésame';
const askForPass = (client, password, headers) =>
  client.request('POST', 'api/pass', { password }, headers);

async function comeIn(url, password = JOIN_PASSWORD) {
  const { pass } = (await askForPass(new JsonClient(url), password)).body;
  return JsonClient.join(url, {}, pass);
}

describe('a private server', () => {
  it('refuses every route but a few to a player without a pass', async () => {
    const { url } = await openSite({ JOIN_PASSWORD });
    const ann = await comeIn(url);
    const { paths } = await ann.get('api/openapi.json');
    const code = await ann.createRoom('maze', 'race');
    ann.pass = undefined;

    const open = [];
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        const { status, body } = await ann.request(
          method.toUpperCase(),
          path.replace(/{\w+}/g, code),
        );
        const isBarred = body.error?.code === 'private_server' || /gridhall-private/.test(body);
        if (status !== 401 || !isBarred) open.push(path);
      }
    }
    expect(open.sort()).toEqual([
      '/api/pass',
      '/app/manifest.webmanifest',
      '/healthz',
      '/livez',
      '/readyz',
      '/ws/rooms/{code}',
    ]);

    const socket = ann.connect(code);
    expect(await socket.closed).toBe(4000);
    expect(socket.messages).toMatchObject([{ type: 'error', code: 'private_server' }]);
  });

  it('lets a script play, however its keyboard spells the password', async () => {
    const { url } = await openSite({ JOIN_PASSWORD });
    const ann = await comeIn(url, `${JOIN_PASSWORD.normalize('NFD')} `);
    const room = await ann.connect(await ann.createRoom('maze', 'race')).until('room');
    expect(room.you).toBe(0);
  });

  it('stops an address from guessing, and nobody else from coming in', async () => {
    const { url, stranger } = await openSite({ JOIN_PASSWORD, TRUST_PROXY: '127.0.0.1' });
    const guess = async (password) =>
      (await askForPass(stranger, password, { 'x-forwarded-for': '192.0.2.1' })).status;
    const statuses = await Promise.all(range(70).map((index) => guess(`guess ${index}`)));
    expect(statuses.sort()).toEqual([...Array(60).fill(401), ...Array(10).fill(429)]);
    expect(await guess(JOIN_PASSWORD)).toBe(429);
    expect((await comeIn(url)).player).toBeDefined();
  });

  it('honours a pass after a restart, and not on another server or with another password', async () => {
    const [server, other] = await Promise.all([
      startServer({ JOIN_PASSWORD }),
      openSite({ JOIN_PASSWORD }),
    ]);
    const ann = await comeIn(server.url);
    const statusFor = async (client) => (await client.request('GET', 'api/session')).status;
    expect(await statusFor(new JsonClient(other.url, ann.pass))).toBe(401);
    await server.restart();
    expect(await statusFor(ann)).toBe(200);
    server.settings.JOIN_PASSWORD = 'barley';
    await server.restart();
    expect(await statusFor(ann)).toBe(401);
  });
});
