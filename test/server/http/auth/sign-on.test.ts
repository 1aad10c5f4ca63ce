import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ROUTE_COSTS } from '../../../../server/http/route-costs.ts';
import { hashToken } from '../../../../server/tokens.ts';
import { joinWithAccount, outcomeOf, PASSWORD } from '../../../support/server/admins.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { admissionOf } from '../../../support/server/test-club.ts';
import { openSite } from '../../../support/server/test-site.ts';
import { CookieJar, startProvider } from '../../../support/services/oidc.ts';

async function openWithProvider(settings, location) {
  const provider = await startProvider();
  onTestFinished(provider.stop);
  const site = await openSite({ ...provider.settings, ...settings }, '/', location);
  const { url } = site;
  provider.admit(url);
  const sessionOf = (browser) => browser.json(new URL('api/session', url));
  const browserOf = ({ token }) =>
    Object.assign(new CookieJar(), { cookies: new Map([['gridhall_token', token]]) });
  const signOn = async (login, browser = new CookieJar()) => {
    await browser.fetch(await browser.visitProvider(url, login));
    const token = browser.cookies.get('gridhall_token');
    return Object.assign(new JsonClient(url), { token }, await sessionOf(browser));
  };
  return { ...site, provider, sessionOf, browserOf, signOn };
}

onEachDatabase((beforeEachTest) => {
  let location;
  beforeEachTest((opened) => ({ location } = opened));

  describe('single sign-on', () => {
    it('makes a guest an account the first time, and finds that player from any device', async () => {
      const { join, browserOf, signOn } = await openWithProvider({}, location);
      const [guest, other] = [await join({ name: 'Ann' }), await join({ name: 'Other' })];
      const first = await signOn('ann', browserOf(guest));
      expect(first).toMatchObject({
        player: guest.player,
        hasAccount: true,
        hasPassword: false,
        hasSignOn: true,
      });
      expect((await signOn('ann', browserOf(other))).player).toEqual(guest.player);
      expect((await other.get('api/session')).hasAccount).toBe(false);
    });

    it('knows people by their subject, never by a name or an address', async () => {
      const { url, provider, browserOf, signOn } = await openWithProvider({}, location);
      const namesake = await joinWithAccount(url, 'Ann Lee');
      provider.names = { one: 'Ann Lee', two: 'Ann Lee' };
      const one = await signOn('one');
      // On the same computer, where the first is still signed in.
      const two = await signOn('two', browserOf(one));
      expect([one, two].map(({ player }) => player.name)).toEqual(['Ann Lee 2', 'Ann Lee 3']);
      expect(new Set([namesake, one, two].map(({ player }) => player.id)).size).toBe(3);
      provider.names.one = 'Married Name';
      expect((await signOn('one')).player).toEqual(one.player);
    });

    it('gives an account that no password opens, until it sets one', async () => {
      const { stranger, signOn } = await openWithProvider({}, location);
      const ann = await signOn('ann');
      const signIn = (password) =>
        outcomeOf(stranger.request('POST', 'api/session', { name: ann.player.name, password }));
      expect(await signIn('')).toBe('wrong_password');
      await ann.request('PUT', 'api/players/me/password', { password: PASSWORD });
      expect([await signIn(PASSWORD), (await signOn('ann')).player]).toEqual([200, ann.player]);
    });

    it('takes over an account that was left signed in only with its password', async () => {
      const { url, browserOf, sessionOf } = await openWithProvider({}, location);
      const owner = await joinWithAccount(url, 'Owner');
      const begin = (body) => outcomeOf(owner.request('POST', 'api/sign-on', body));
      expect([await begin({}), await begin({ password: 'guess' })]).toEqual([
        'password_wanted',
        'wrong_password',
      ]);
      const playerAfter = async (login, choice) => {
        const browser = browserOf(owner);
        await browser.fetch(await browser.visitProvider(url, login, '', choice));
        return (await sessionOf(browser)).player;
      };
      expect((await playerAfter('finder', { anew: true })).id).not.toBe(owner.player.id);
      expect(await playerAfter('owner', { password: PASSWORD })).toEqual(owner.player);
    });

    it('starts afresh for someone who has deleted their data', async () => {
      const { signOn } = await openWithProvider({}, location);
      const ann = await signOn('ann');
      expect(await outcomeOf(ann.request('DELETE', 'api/players/me'))).toBe(204);
      expect((await signOn('ann')).player.id).not.toBe(ann.player.id);
    });
  });
});

describe('a sign-on that goes wrong', () => {
  const spoilers = {
    'a wrong state': ({ callback }) => callback.searchParams.set('state', 'other'),
    'the state of another attempt': async ({ callback, browser, url }) => {
      const other = await browser.visitProvider(url, 'ann');
      callback.searchParams.set('state', other.searchParams.get('state'));
    },
    'a browser that did not begin it': ({ browser }) => browser.cookies.clear(),
    'a changed cookie': ({ browser: { cookies } }) =>
      cookies.forEach((value, name) => cookies.set(name, value.replace('ABCDE', 'FGHJK'))),
    'a reused code': ({ callback, browser }) =>
      Object.assign(new CookieJar(), { cookies: new Map(browser.cookies) }).fetch(callback),
    'an expired token': ({ provider }) => {
      provider.idTokenSeconds = 1;
      vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
      onTestFinished(() => vi.useRealTimers());
      provider.afterTokens = () => vi.setSystemTime(Date.now() + 60_000);
    },
  };

  it.each(Object.entries(spoilers))('by %s signs nobody in', async (_, spoil) => {
    const { url, provider, sessionOf } = await openWithProvider();
    const browser = new CookieJar();
    const callback = await browser.visitProvider(url, 'ann', 'r/ABCDE');
    await spoil({ callback, browser, url, provider });
    const landing = await browser.redirectOf(callback);
    expect([landing.pathname, landing.searchParams.get('failure')]).toEqual([
      '/sign-on',
      'sign_on_failed',
    ]);
    expect((await sessionOf(browser)).player).toBeNull();
  });

  it('remembers where it was to lead, when the person says no', async () => {
    const { url } = await openWithProvider();
    const browser = new CookieJar();
    const landing = await browser.redirectOf(await browser.visitProvider(url, '', 'r/ABCDE'));
    expect(landing.searchParams.get('next')).toBe('r/ABCDE');
  });

  it.each(['/example.com', '\\example.com', '\t/example.com', 'r\r\nx: y'])(
    'never leads on to %j',
    async (next) => {
      const { stranger } = await openWithProvider();
      expect(await outcomeOf(stranger.request('POST', 'api/sign-on', { next }))).toBe(
        'bad_request',
      );
    },
  );

  it('does not begin at a host that it would not come back to', async () => {
    const { url } = await openWithProvider({ PUBLIC_URL: 'http://games.example' });
    const headers = { origin: new URL(url).origin, 'content-type': 'application/json' };
    const answer = await fetch(new URL('api/sign-on', url), {
      method: 'POST',
      headers,
      body: '{}',
    });
    expect((await answer.json()).error.code).toBe('wrong_address');
  });

  it('is refused to a listed member', async () => {
    const { url, stranger } = await openWithProvider();
    const owner = await joinWithAccount(url, 'Owner');
    const { id } = (await owner.request('POST', 'api/clubs', { name: '5B' })).body.club;
    const [{ code }] = (await owner.request('POST', `api/clubs/${id}/roster`, { text: 'Ann' })).body
      .members;
    Object.assign(stranger, (await stranger.request('POST', 'api/session', { code })).body);
    expect(await outcomeOf(stranger.request('POST', 'api/sign-on', {}))).toBe('listed_member');
  });
});

describe('OIDC_ONLY', () => {
  it('keeps everyone else out of every route and socket', async () => {
    const { url, world, stranger, signOn, browserOf } = await openWithProvider({ OIDC_ONLY: 'on' });
    await world.store.addPlayer({ id: 'old', name: 'Old' }, hashToken('old token'), 0);
    const guest = Object.assign(new JsonClient(url), { token: 'old token' });
    const ann = await signOn('ann');
    const code = await ann.createRoom('tetris', 'ultra');
    const routes = Object.keys(ROUTE_COSTS).filter((route) =>
      / \/api\/(?!sign-on|pass$)/.test(route),
    );
    for (const [method, path] of routes.map((route) => route.split(' '))) {
      for (const client of [stranger, guest])
        expect(await outcomeOf(client.request(method, path)), path).toBe('sign_on_required');
    }
    expect(await admissionOf(guest.connect(code))).toBe('sign_on_required');
    expect([
      await outcomeOf(ann.request('POST', 'api/players', {})),
      await outcomeOf(ann.request('POST', 'api/session', { name: 'Old', password: PASSWORD })),
    ]).toEqual(['sign_on_required', 'sign_on_required']);
    expect((await signOn('old', browserOf(guest))).player).toEqual({ id: 'old', name: 'Old' });
  });

  it('lets those who are signed in play on while the provider is down', async () => {
    const { provider, stranger, signOn } = await openWithProvider({ OIDC_ONLY: 'on' });
    const ann = await signOn('ann');
    provider.stop();
    expect(await outcomeOf(stranger.request('POST', 'api/sign-on', {}))).toBe('provider_down');
    const socket = ann.connect(await ann.createRoom('tetris', 'ultra'));
    await socket.until('room');
    socket.send({ type: 'start' });
    expect((await socket.until('view')).view).toBeDefined();
  });
});
