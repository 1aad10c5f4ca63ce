import { describe, expect, it } from 'vitest';
import { JsonClient } from '../support/server/json-client.ts';
import { atLeast, breakingChanges } from './compatible.ts';
import { Release } from './releases.ts';
import { ask } from './scenes.ts';

describe.each(Release.all())('release $name', (release) => {
  const { sessions, pass } = release.read('cookies');
  const sessionFor = (client, cookie) =>
    client.request('GET', 'api/session', undefined, { cookie });

  it.each(sessions)('left a cookie that signs $player.name in', async ({ cookie, ...session }) => {
    const { stranger } = await release.openSite();
    expect((await sessionFor(stranger, cookie)).body).toMatchObject(session);

    const { code, view } = release
      .read('database')
      .parked.find(({ player }) => player === session.player.name);
    const socket = stranger.connect(code, '', { cookie });
    expect((await socket.until('view')).view).toMatchObject(view);
  });

  it('left a cookie that opens a private server', async () => {
    const { stranger } = await release.openSite(pass.settings);
    const [{ cookie, ...session }] = sessions;
    expect((await sessionFor(stranger, cookie)).body.error.code).toBe('private_server');
    expect((await sessionFor(stranger, `${pass.cookie}; ${cookie}`)).body).toMatchObject(session);
  });

  it('has each of its leaderboards, for the same game and options', async () => {
    const { stranger } = await release.openSite();
    const { boards } = await ask(stranger, 'GET', 'api/leaderboards');
    for (const old of release.read('leaderboards').boards) {
      expect(
        boards.find(({ id }) => id === old.id),
        old.id,
      ).toEqual(atLeast(old));
    }
  });

  it('has each of its operations, which take and answer no less', async () => {
    const { stranger } = await release.openSite();
    const now = await ask(stranger, 'GET', 'api/openapi.json');
    expect(breakingChanges(release.read('openapi'), now)).toEqual([]);
  });

  it('has those of a private server with metrics too', async () => {
    const { url, stranger } = await release.openSite(pass.settings);
    const password = pass.settings.JOIN_PASSWORD;
    const insider = new JsonClient(
      url,
      (await ask(stranger, 'POST', 'api/pass', { password })).pass,
    );
    const now = await ask(insider, 'GET', 'api/openapi.json');
    expect(breakingChanges(release.read('openapi-private'), now)).toEqual([]);
  });
});
