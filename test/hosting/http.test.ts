import { describe, expect, it } from 'vitest';
import { JsonClient } from '../support/server/json-client.ts';
import { openSite } from '../support/server/test-site.ts';

/** One host's cookies, which a browser sends to all of its ports. */
class CookieJar extends Map {
  get header() {
    return { cookie: [...this].map((pair) => pair.join('=')).join('; ') };
  }

  async request({ stranger }, method, path, body) {
    const response = await stranger.request(method, path, body, this.header);
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) this.set(name, value);
      else this.delete(name);
    }
    return response.body;
  }

  async playerAt(site) {
    return (await this.request(site, 'GET', 'api/session')).player;
  }
}

describe('cookies', () => {
  it('keep a guest and a pass for each of two servers on one host', async () => {
    const [jar, sites, guests] = [new CookieJar(), [], []];
    for (const password of ['sesame', 'barley']) {
      const site = await openSite({ JOIN_PASSWORD: password });
      await jar.request(site, 'POST', 'api/pass', { password });
      guests.push((await jar.request(site, 'POST', 'api/players')).player);
      sites.push(site);
    }
    const visit = async () => [await jar.playerAt(sites[0]), await jar.playerAt(sites[1])];
    expect(await visit()).toEqual(guests);
    await jar.request(sites[0], 'DELETE', 'api/session');
    expect(await visit()).toEqual([null, guests[1]]);
  });

  it('are set and read under their plain names, which alone sign in', async () => {
    const [site, jar] = [await openSite({ JOIN_PASSWORD: 'sesame' }), new CookieJar()];
    const { pass } = await jar.request(site, 'POST', 'api/pass', { password: 'sesame' });
    const { player, token } = await jar.request(site, 'POST', 'api/players');
    const plain = { gridhall_pass: pass, gridhall_token: token };
    expect(Object.fromEntries(jar)).toMatchObject(plain);

    const older = new CookieJar(Object.entries(plain));
    expect(await older.playerAt(site)).toEqual(player);
    expect(older).toEqual(jar);
    const other = await JsonClient.join(site.url, {}, pass);
    expect(await jar.set('gridhall_token', other.token).playerAt(site)).toEqual(other.player);
  });

  it("count beside a sign-in proxy's bearer token, and not beside a player's", async () => {
    const { stranger, join } = await openSite();
    const [ann, bob] = [await join(), await join()];
    const code = await ann.createRoom('maze', 'race');
    const headers = (bearer) => ({
      cookie: `gridhall_token=${ann.token}`,
      authorization: `Bearer ${bearer}`,
    });
    const playerWith = async (bearer) =>
      (await stranger.request('GET', 'api/session', undefined, headers(bearer))).body.player;
    expect(await playerWith('eyJhbGciOiJub25lIn0.e30.')).toEqual(ann.player);
    expect(await playerWith(bob.token)).toEqual(bob.player);
    const room = await stranger.connect(code, '', headers('x'.repeat(43))).until('room');
    expect(room.seats[room.you].player).toEqual(ann.player);
  });
});

describe('behind a proxy', () => {
  it.each([
    ['192.0.2.1:PORT', '192.0.2.2:PORT'],
    ['[2001:db8:1::1]:PORT', '[2001:db8:2::1]:PORT'],
    ['2001:db8:1::1', '2001:db8:2::1'],
    ['192.0.2.1:PORT, 127.0.0.1:PORT', '192.0.2.2:PORT, 127.0.0.1:PORT'],
  ])('counts %s by its address', async (one, another) => {
    const { stranger } = await openSite({ TRUST_PROXY: '127.0.0.1' });
    const left = [];
    for (const [index, hops] of [one, one, another].entries()) {
      const headers = { 'x-forwarded-for': hops.replaceAll('PORT', 50_000 + index) };
      const response = await stranger.request('GET', 'api/session', undefined, headers);
      left.push(Number(response.headers.get('x-ratelimit-remaining')));
    }
    expect(left.map((count) => left[0] - count)).toEqual([0, 1, 0]);
  });

  it("keeps an idle connection for longer than Caddy's two minutes", async () => {
    const { headers } = await fetch(new URL('livez', (await openSite()).url));
    expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
  });
});
