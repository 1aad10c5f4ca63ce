import { describe, expect, it, vi } from 'vitest';
import { offerFirstAdmin } from '../../../../server/admin/first-admin.ts';
import { ROUTE_COSTS } from '../../../../server/http/route-costs.ts';
import { MAX_OPEN_REPORTS } from '../../../../shared/protocol/limits.ts';
import { range } from '../../../../shared/range.ts';
import { joinWithAccount, outcomeOf, PASSWORD } from '../../../support/server/admins.ts';
import { batchOf, finished } from '../../../support/server/batches.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { admissionOf } from '../../../support/server/test-club.ts';
import { openSite } from '../../../support/server/test-site.ts';

const HOUR_MS = 3_600_000;

onEachDatabase((beforeEachTest) => {
  let location;
  let db;
  beforeEachTest((opened) => ({ location, db } = opened));

  async function openWithAdmin() {
    const site = await openSite({}, '/', location);
    const { world, url } = site;
    const admin = await joinWithAccount(url, 'Root');
    await world.store.setAdmin(admin.player.id, true);
    const [ann, bob] = [await site.join({ name: 'Ann' }), await site.join({ name: 'Bob' })];
    const change = ({ player }, body, by = admin) =>
      outcomeOf(by.request('PATCH', `api/admin/players/${player.id}`, body));
    const score = async ({ player }, value) => {
      const match = finished(player.id, value, world.epochMs, { board: 'tetris-ultra' });
      await world.store.commit(batchOf({ finished: [match] }));
      return (await admin.get(`api/admin/players/${player.id}/results`)).rows[0].matchId;
    };
    const rowsOf = async (path) => (await admin.get(`api/admin/${path}`)).rows;
    const log = async () =>
      (await rowsOf('actions')).map((row) => [
        row.admin.name,
        row.action,
        row.player?.name ?? row.detail,
      ]);
    /** Steps the clock until something that takes the database and a socket has happened. */
    const eventually = (check) => vi.waitFor(() => world.pass(500).then(check), 10_000);
    return { ...site, admin, ann, bob, change, score, rowsOf, log, eventually };
  }

  describe('the first admin', () => {
    it('is whoever has an account and the link, once and within the hour', async () => {
      const { world, url, join } = await openSite({}, '/', location);
      const claim = (client, secret) =>
        outcomeOf(client.request('POST', 'api/first-admin', { secret }));
      const old = await offerFirstAdmin(world.store, world.epochMs - HOUR_MS);
      const ann = await joinWithAccount(url, 'Ann');
      expect([await claim(ann, old), await claim(ann, '')]).toEqual(['stale_link', 'stale_link']);
      expect((await ann.get('api/session')).isAdmin).toBe(false);

      const [link, other] = await Promise.all(
        [0, 1].map(() => offerFirstAdmin(world.store, world.epochMs)),
      );
      expect(await claim(await join(), link)).toBe('needs_account');
      const bob = await joinWithAccount(url, 'Bob');
      const outcomes = await Promise.all([claim(ann, link), claim(bob, other)]);
      expect(outcomes.sort()).toEqual([204, 'stale_link']);
      expect(await offerFirstAdmin(world.store, world.epochMs)).toBeUndefined();
    });

    it('cannot be had by a reset link, nor a password by its link', async () => {
      const { world, admin, ann, url } = await openWithAdmin();
      const { path } = (
        await admin.request('POST', `api/admin/players/${ann.player.id}/reset-link`)
      ).body;
      await world.store.setAdmin(admin.player.id, false);
      const cat = await joinWithAccount(url, 'Cat');
      const secret = await offerFirstAdmin(world.store, world.epochMs);
      expect([
        await outcomeOf(cat.request('POST', 'api/first-admin', { secret: path.split('#')[1] })),
        await outcomeOf(cat.request('POST', 'api/password-reset', { secret, password: PASSWORD })),
      ]).toEqual(['stale_link', 'stale_link']);
    });
  });

  describe('the admin routes', () => {
    it('refuse a stranger, a guest, an account, and a revoked or a banned admin', async () => {
      const { url, stranger, admin, ann, change, log } = await openWithAdmin();
      const [account, revoked, banned] = await Promise.all(
        ['Cat', 'Dan', 'Eve'].map((name) => joinWithAccount(url, name)),
      );
      for (const client of [revoked, banned]) await change(client, { admin: true });
      expect(await outcomeOf(revoked.request('GET', 'api/admin/status'))).toBe(200);
      await change(revoked, { admin: false });
      await change(banned, { banned: true });
      const before = await log();

      const routes = Object.keys(ROUTE_COSTS).filter((route) => route.includes('/api/admin/'));
      const described = Object.entries((await admin.get('api/openapi.json')).paths)
        .filter(([path]) => path.startsWith('/api/admin/'))
        .flatMap(([, methods]) => Object.keys(methods));
      expect(routes).toHaveLength(described.length);
      for (const route of routes) {
        const [method, path] = route.replace(/:\w+/, ann.player.id).split(' ');
        const body = method === 'GET' ? undefined : { banned: true, text: 'Hello' };
        const asking = [stranger, ann, account, revoked, banned].map((client) =>
          outcomeOf(client.request(method, path, body)),
        );
        expect(await Promise.all(asking), route).toEqual([
          ...['unauthorized', 'not_admin', 'not_admin', 'not_admin', 'banned'],
        ]);
      }
      expect(await log()).toEqual(before);
    });

    it('find players by a part of a name or by an id, a page at a time', async () => {
      const { admin, bob, join } = await openWithAdmin();
      for (const number of range(5)) await join({ name: `Ｚoe ${number}` });
      const pages = await Promise.all(
        [0, 3].map((offset) => admin.get(`api/admin/players?search=+zOE&limit=3&offset=${offset}`)),
      );
      expect(pages.map(({ rows, total }) => [rows.length, total])).toEqual([
        [3, 5],
        [2, 5],
      ]);
      expect(new Set(pages.flatMap(({ rows }) => rows.map(({ player }) => player.id))).size).toBe(
        5,
      );
      expect((await admin.get(`api/admin/players?search=${bob.player.id}`)).rows).toMatchObject([
        { player: bob.player, kind: 'guest', matches: 0 },
      ]);
    });

    it('rename, ban and remove results, and record who did it', async () => {
      const { admin, ann, bob, change, score, log } = await openWithAdmin();
      const names = async () =>
        (await admin.get('api/leaderboards/tetris-ultra')).entries.map(({ player }) => player.name);
      await score(ann, 900);
      const matchId = await score(bob, 500);
      expect(await change(ann, { name: 'root' })).toBe('name_reserved');
      await change(ann, { name: 'Annie' });
      expect(await names()).toEqual(['Annie', 'Bob']);
      await change(ann, { banned: true });
      expect(await names()).toEqual(['Bob']);
      await change(ann, { banned: false });
      const remove = () => outcomeOf(admin.request('DELETE', `api/admin/results/${matchId}`));
      expect([await remove(), await remove(), await names()]).toEqual([
        204,
        'not_found',
        ['Annie'],
      ]);
      await ann.request('DELETE', 'api/players/me');
      expect(await log()).toEqual([
        ['Root', 'remove-result', 'Bob'],
        ...['unban', 'ban', 'rename'].map((action) => ['Root', action, '—']),
      ]);
    });

    it('let no admin lock themselves out, and make no guest an admin', async () => {
      const { admin, ann, change } = await openWithAdmin();
      expect([
        await change(admin, { banned: true }),
        await change(admin, { admin: false }),
        await change(ann, { admin: true }),
        await change(ann, { banned: true, name: 'Both' }),
      ]).toEqual(['own_account', 'own_account', 'needs_account', 'bad_request']);
    });

    it('do not come back with a lifted ban, and stay in the log after deleting themselves', async () => {
      const { url, ann, change, log } = await openWithAdmin();
      const other = await joinWithAccount(url, 'Other');
      await change(other, { admin: true });
      await change(ann, { name: 'Annie' }, other);
      for (const banned of [true, false]) await change(other, { banned });
      expect(await change(ann, { name: 'Again' }, other)).toBe('not_admin');
      await other.request('DELETE', 'api/players/me', { password: PASSWORD });
      expect(await log()).toContainEqual(['Other', 'rename', 'Annie']);
    });

    it('show nobody a daily challenge', async () => {
      const { admin, ann } = await openWithAdmin();
      const { code } = (await ann.request('POST', 'api/dailies/snake')).body;
      expect(await outcomeOf(admin.request('POST', `api/admin/rooms/${code}/watch`))).toBe(
        'replay_secret',
      );
    });

    it('give a reset link that works once, and changes nothing until then', async () => {
      const { world, url, stranger, admin } = await openWithAdmin();
      const cat = await joinWithAccount(url, 'Cat');
      const newLink = async () =>
        (
          await admin.request('POST', `api/admin/players/${cat.player.id}/reset-link`)
        ).body.path.split('#')[1];
      const use = (secret, password) =>
        stranger.request('POST', 'api/password-reset', { secret, password });
      const [replaced, secret] = [await newLink(), await newLink()];
      expect(await outcomeOf(use(replaced))).toBe('stale_link');
      expect((await use(secret)).body).toEqual({ player: cat.player });
      expect(await outcomeOf(use(secret, 'short'))).toBe('bad_password');
      expect((await cat.get('api/session')).player).toEqual(cat.player);

      const fresh = Object.assign(new JsonClient(url), (await use(secret, 'another one')).body);
      expect((await fresh.get('api/session')).player).toEqual(cat.player);
      expect((await cat.get('api/session')).player).toBeNull();
      expect(await outcomeOf(use(secret, 'a third one'))).toBe('stale_link');
      const signIn = (password) =>
        outcomeOf(stranger.request('POST', 'api/session', { name: 'Cat', password }));
      expect([await signIn(PASSWORD), await signIn('another one')]).toEqual([
        'wrong_password',
        200,
      ]);

      const late = await newLink();
      await world.restart({ downMs: 24 * HOUR_MS });
      expect(await outcomeOf(use(late))).toBe('stale_link');
    });

    it('let an admin into a locked room only on the record, and close it without a result', async () => {
      const { admin, ann, bob, rowsOf, log } = await openWithAdmin();
      const code = await ann.createRoom('tetris', 'ultra');
      const [host, guest] = [ann.connect(code), bob.connect(code)];
      await host.until('room', ({ seats }) => seats.length === 2);
      host.send({ type: 'policy', locked: true });
      host.send({ type: 'start' });
      await host.until('room', ({ match }) => match);
      expect(await rowsOf('rooms?search=bob')).toMatchObject([
        { code, host: ann.player, seated: 2, inPlay: true },
      ]);
      expect(await admin.get('api/admin/status')).toMatchObject({ players: 2, rooms: 1 });
      expect(await admissionOf(admin.connect(code, '&watch=1'))).toBe('locked');
      await admin.request('POST', `api/admin/rooms/${code}/watch`);
      expect((await admin.connect(code, '&watch=1').until('room')).you).toBeNull();

      await admin.request('POST', `api/admin/rooms/${code}/close`);
      expect([(await guest.until('error')).code, await guest.closed]).toEqual([
        'room_closed',
        4000,
      ]);
      expect(await admissionOf(ann.connect(code))).toBe('no_room');
      expect([await rowsOf('rooms'), await rowsOf(`players/${ann.player.id}/results`)]).toEqual([
        [],
        [],
      ]);
      expect(await log()).toEqual([
        ['Root', 'close-room', code],
        ['Root', 'watch-room', code],
      ]);
    });

    it('keep the game of a lone player whose room is closed', async () => {
      const { world, admin, ann } = await openWithAdmin();
      const code = await ann.createRoom('tetris', 'marathon');
      const socket = ann.connect(code);
      await socket.until('room');
      socket.send({ type: 'start' });
      await socket.until('view');
      await world.pass(4000);
      await admin.request('POST', `api/admin/rooms/${code}/close`);
      await world.pass(600_000);
      expect((await ann.connect(code).until('room')).phase).toBe('paused');
    });

    it('delete a club with its listed members', async () => {
      const { url, admin, rowsOf, log } = await openWithAdmin();
      const owner = await joinWithAccount(url, 'Owner');
      const { id } = (await owner.request('POST', 'api/clubs', { name: '5B' })).body.club;
      const { members } = (await owner.request('POST', `api/clubs/${id}/roster`, { text: 'Pia' }))
        .body;
      expect(await rowsOf('clubs?search=own')).toEqual([
        { id, name: '5B', owner: owner.player, members: 2 },
      ]);
      const path = `api/admin/players/${members[0].player.id}`;
      expect([
        await outcomeOf(admin.request('POST', `${path}/reset-link`)),
        await outcomeOf(admin.request('PATCH', path, { admin: true })),
      ]).toEqual(['listed_member', 'needs_account']);
      await admin.request('DELETE', `api/admin/clubs/${id}`);
      expect([await rowsOf('clubs'), await rowsOf('players?search=pia')]).toEqual([[], []]);
      expect(await log()).toEqual([['Root', 'delete-club', '5B']]);
    });

    it('post a notice to pages and sockets, until its time is up', async () => {
      const { admin, ann, stranger, eventually } = await openWithAdmin();
      const socket = ann.connect(await ann.createRoom('tetris', 'ultra'));
      await socket.until('room');
      await admin.request('PUT', 'api/admin/notice', { text: ' Restarting  at five', minutes: 1 });
      expect((await stranger.get('api/session')).notice).toBe('Restarting at five');
      await eventually(() => expect(socket.last('notice')?.text).toBe('Restarting at five'));
      await eventually(() => expect(socket.last('notice').text).toBeNull());
      expect((await stranger.get('api/session')).notice).toBeNull();
    });

    it('tell the size of the database', async () => {
      const { admin } = await openWithAdmin();
      expect((await admin.get('api/admin/status')).databaseBytes).toBeGreaterThan(100_000);
    });
  });

  describe('a report', () => {
    const report = (client, body) => outcomeOf(client.request('POST', 'api/reports', body));

    it('is refused while nobody would read it', async () => {
      const ann = await (await openSite({}, '/', location)).join();
      expect(await report(ann, { kind: 'name', playerId: 'A' })).toBe('no_admins');
    });

    it('of a chat line has the lines round it, which outlast the room but not their authors', async () => {
      const { admin, ann, bob, join, rowsOf, eventually } = await openWithAdmin();
      const code = await ann.createRoom('tetris', 'ultra');
      const sockets = [ann.connect(code), bob.connect(code)];
      await Promise.all(sockets.map((socket) => socket.until('room')));
      for (const [index, text] of ['hello', 'rude'].entries()) {
        sockets[index].send({ type: 'chat', text });
        await eventually(() => expect(sockets[0].last('chat')?.text).toBe(text));
      }
      const line = { kind: 'chat', code, lineId: sockets[0].last('chat').id };
      expect(await report(await join(), line)).toBe('not_found');
      expect([await report(ann, line), await report(ann, line)]).toEqual([204, 204]);
      await admin.request('POST', `api/admin/rooms/${code}/close`);
      const rude = { player: bob.player, text: 'rude', isReported: true };
      expect(await rowsOf('reports')).toMatchObject([
        {
          kind: 'chat',
          player: bob.player,
          reporter: ann.player,
          lines: [{ text: 'hello', isReported: false }, rude],
        },
      ]);
      await ann.request('DELETE', 'api/players/me');
      expect(await rowsOf('reports')).toMatchObject([{ reporter: { name: '—' }, lines: [rude] }]);
      await bob.request('DELETE', 'api/players/me');
      expect(await db.selectFrom('report_lines').selectAll().execute()).toEqual([]);
      expect((await admin.get('api/admin/status')).reports).toBe(0);
    });

    it('of a name or a run waits until it is closed, with the name that was reported', async () => {
      const { world, admin, ann, bob, score, rowsOf, log } = await openWithAdmin();
      const [matchId, playerId] = [await score(bob, 500), bob.player.id];
      expect(await report(bob, { kind: 'run', matchId, playerId: ann.player.id })).toBe(
        'not_found',
      );
      await report(ann, { kind: 'run', matchId, playerId });
      await report(ann, { kind: 'name', playerId });
      await bob.request('PATCH', 'api/players/me', { name: 'Innocent' });
      const isCounted = async () => (await rowsOf('reports')).some((row) => row.isCounted);
      expect(await isCounted()).toBe(true);
      await world.store.removeResult(matchId, playerId, 0);
      expect(await isCounted()).toBe(false);
      const rows = await rowsOf('reports');
      expect(
        rows.map((row) => [row.kind, row.matchId, row.nameThen, row.player.name]).sort(),
      ).toEqual([
        ['name', null, 'Bob', 'Innocent'],
        ['run', matchId, 'Bob', 'Innocent'],
      ]);
      for (const _ of range(2)) await admin.request('DELETE', `api/admin/reports/${rows[0].id}`);
      expect([await rowsOf('reports'), await log()]).toEqual([
        [rows[1]],
        [['Root', 'close-report', 'Innocent']],
      ]);
    });

    it(`is refused from someone who has ${MAX_OPEN_REPORTS} waiting`, async () => {
      const { ann, join } = await openWithAdmin();
      const outcomes = [];
      for (const _ of range(MAX_OPEN_REPORTS + 1))
        outcomes.push(await report(ann, { kind: 'name', playerId: (await join()).player.id }));
      expect(outcomes).toEqual([...Array(MAX_OPEN_REPORTS).fill(204), 'too_many_reports']);
    });
  });
});

describe('the set-up check', () => {
  it.each([
    [undefined, {}, 'none', '127.0.0.1'],
    [undefined, { 'x-forwarded-for': '203.0.113.9' }, 'untrusted', '127.0.0.1'],
    ['10.0.0.1', { 'x-forwarded-for': '203.0.113.9' }, 'untrusted', '127.0.0.1'],
    ['127.0.0.1', { 'x-forwarded-for': '203.0.113.9' }, 'trusted', '203.0.113.9'],
  ])('with TRUST_PROXY=%s takes %o for %s', async (TRUST_PROXY, headers, forwarding, address) => {
    const { url, world } = await openSite({ TRUST_PROXY });
    const admin = await joinWithAccount(url, 'Root');
    await world.store.setAdmin(admin.player.id, true);
    const { body } = await admin.request('GET', 'api/admin/arrival', undefined, headers);
    expect(body).toEqual({ publicUrl: null, peer: '127.0.0.1', forwarding, address });
  });
});

it('puts SITE_NAME into titles, previews and the manifest as text', async () => {
  const SITE_NAME = '</title><b>$& "5B"';
  const { stranger } = await openSite({ SITE_NAME, SITE_ABOUT: 'Ask <Ann>' });
  const escaped = '&lt;/title&gt;&lt;b&gt;$&amp; &quot;5B&quot;';
  const page = await stranger.get('r/K7MQ4X');
  expect(page).toContain(`<title>Join room K7MQ4X · ${escaped}</title>`);
  expect(page).toContain(`"og:site_name" content="${escaped}"`);
  expect(await stranger.get('app/manifest.webmanifest')).toMatchObject({
    name: SITE_NAME,
    start_url: '../',
  });
  expect((await stranger.get('api/session')).about).toBe('Ask <Ann>');
});
