import { expect, it } from 'vitest';
import { refusal } from '../../../support/refusal.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { openSite } from '../../../support/server/test-site.ts';

const naming = ({ player }) => ({ 'gridhall-player': player.id });
const BODY = {
  ...{ name: 'Name', password: 'correct horse', game: 'maze', mode: 'race' },
  ...{ code: 'AAAAAA', matchId: 'm', playerId: 'p' },
};

it('refuses the token of another player than the named one, on every route that needs a player', async () => {
  const { join, stranger } = await openSite();
  const [ann, bob] = [await join(), await join()];
  const { paths } = await stranger.get('api/openapi.json');
  const refused = [];
  for (const [template, methods] of Object.entries(paths)) {
    if (!template.startsWith('/api/')) continue;
    for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
      const request = [
        method,
        template.replace(/{\w+}/g, 'x'),
        method === 'GET' ? undefined : BODY,
      ];
      if ((await stranger.request(...request)).status !== 401) continue;
      expect(await bob.request(...request, naming(ann)), `${method} ${template}`).toMatchObject(
        refusal(409, 'wrong_player'),
      );
      refused.push(`${method} ${template}`);
    }
  }
  expect(refused).toEqual(
    expect.arrayContaining(['DELETE /api/players/me', 'POST /api/session', 'POST /api/rooms']),
  );
  expect((await bob.request('GET', 'api/session', undefined, naming(bob))).body.player).toEqual(
    bob.player,
  );
});

it('takes the name from the address of a socket or a download, also while the store is down', async () => {
  const { join, world } = await openSite();
  const [ann, bob] = [await join(), await join()];
  expect(await bob.request('GET', `api/players/me/export?as=${ann.player.id}`)).toMatchObject(
    refusal(409, 'wrong_player'),
  );
  const code = await bob.createRoom('maze', 'race');
  const asAnn = async () => (await bob.connect(code, `&as=${ann.player.id}`).until('error')).code;
  await bob.connect(code, `&as=${bob.player.id}`).until('room');
  expect(await asAnn()).toBe('wrong_player');
  world.store.identityByToken = () => Promise.reject(new Error('The database is down'));
  expect(await asAnn()).toBe('wrong_player');
});

it('tells a revoked token from none, and gives a page that was signed out no stranger’s answer', async () => {
  const { join, stranger } = await openSite();
  const ann = await join();
  await ann.request('DELETE', 'api/session');
  const ask = (client, path) => client.request('GET', path, undefined, naming(ann));
  expect([await ann.get('api/session'), await stranger.get('api/session')]).toMatchObject([
    { player: null, signedOut: true },
    { player: null, signedOut: false },
  ]);
  expect([
    await ask(ann, 'api/dailies'),
    await ann.request('GET', 'api/dailies'),
    await ask(stranger, 'api/players/me/overview'),
    await ask(stranger, 'api/dailies'),
  ]).toMatchObject([
    refusal(401, 'unauthorized'),
    { status: 200 },
    refusal(401, 'no_cookie'),
    { status: 200 },
  ]);
});

it('tells the password page whether this browser was let in before', async () => {
  const [before, after] = await Promise.all(
    ['sesame', 'barley'].map((password) => openSite({ JOIN_PASSWORD: password })),
  );
  const { headers } = await before.stranger.request('POST', 'api/pass', { password: 'sesame' });
  const cookie = headers.get('set-cookie').split(';')[0];
  const page = async (headers) =>
    (await new JsonClient(after.url).request('GET', '', undefined, headers)).body;
  expect(await page({ cookie })).toContain('name="gridhall-private" content="changed"');
  expect(await page({})).toContain('name="gridhall-private" />');
});
