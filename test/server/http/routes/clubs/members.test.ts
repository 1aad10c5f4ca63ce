import { describe, expect, it } from 'vitest';
import { range } from '../../../../../shared/range.ts';
import { onEachDatabase } from '../../../../support/server/each-database.ts';
import { admissionOf, answerOf, TestClub } from '../../../../support/server/test-club.ts';
import { openSite } from '../../../../support/server/test-site.ts';

const DAY_MS = 24 * 3_600_000;
const rolesIn = async (club, viewer = club.owner) =>
  (await viewer.get(club.path)).club.members.map(({ player, role }) => `${player.name} ${role}`);

onEachDatabase((beforeEachTest) => {
  let location, db;
  beforeEachTest((opened) => ({ location, db } = opened));
  const openClub = () => TestClub.open({ location });

  describe('a club', () => {
    it('takes an account, who may own 20', async () => {
      const club = await openClub();
      const create = async (client) =>
        answerOf(await client.request('POST', 'api/clubs', { name: 'A' }));
      expect([await create(club.stranger), await create(await club.join())]).toEqual([
        'unauthorized',
        'needs_account',
      ]);
      const answers = await Promise.all(range(20).map(() => create(club.owner)));
      expect(answers.sort()).toEqual([...Array(19).fill(200), 'too_many_clubs']);
    });

    it('is joined by its link, until that is replaced or the club is closed', async () => {
      const club = await openClub();
      const join = async (name, link) =>
        answerOf(await (await club.join({ name })).request('POST', `api/club-links/${link}`));
      expect(await join('Ann', `${club.link.toLowerCase()}.`)).toBe(200);
      const { link } = (await club.owner.request('PATCH', club.path, { newLink: true })).body.club;
      expect([await join('Bob', club.link), await join('Cat', link)]).toEqual(['no_club', 200]);
      await club.owner.request('PATCH', club.path, { open: false });
      expect(await join('Dan', link)).toBe('club_closed');
      expect(await rolesIn(club)).toEqual(['Teacher owner', 'Ann member', 'Cat member']);
    });

    it('with listed members lets in only those whom its owner approves', async () => {
      const club = await openClub();
      const [[ann], eve] = [await club.list('Ann'), await club.join({ name: 'Eve' })];
      const code = await club.openRoom();
      const { body } = await eve.request('POST', `api/club-links/${club.link}`);
      expect(body.club).toMatchObject({ role: 'applicant', roomCode: null });
      expect([
        answerOf(await eve.request('GET', club.path)),
        await admissionOf(eve.connect(code)),
      ]).toEqual(['no_club', 'not_member']);
      expect(await rolesIn(club, ann)).toEqual(['Teacher owner', 'Ann member']);
      await club.setRole(eve, 'member');
      expect((await eve.get(`api/club-links/${club.link}`)).club.roomCode).toBe(code);
    });

    it('is handed on only to an account, and is never left without an owner', async () => {
      const club = await openClub();
      const [guest, heir] = [
        await club.admit(await club.join({ name: 'Guest' })),
        await club.admit(await club.account('Heir')),
      ];
      const leave = () =>
        club.owner.request('DELETE', `${club.path}/members/${club.owner.player.id}`);
      const answers = [
        await leave(),
        await club.setRole(club.owner, 'member'),
        await club.setRole(guest, 'owner'),
        await club.setRole(heir, 'owner'),
        await club.setRole(guest, 'helper'),
      ];
      expect(answers.map(answerOf)).toEqual([
        'is_owner',
        'is_owner',
        'needs_account',
        204,
        'not_owner',
      ]);
      expect(await rolesIn(club)).toEqual(['Heir owner', 'Teacher helper', 'Guest member']);
      expect(answerOf(await leave())).toBe(204);
    });

    it('goes with its listed members and all that is theirs, and leaves the others their results', async () => {
      const club = await openClub();
      const [[ann], bob] = [
        await club.list('Ann'),
        await club.admit(await club.join({ name: 'Bob' })),
      ];
      const [shared, own] = [await club.playCup(ann, bob), await club.playCup(ann)];
      const socket = bob.connect(await club.openRoom());
      await socket.until('room');
      await club.owner.request('DELETE', club.path);
      expect([
        (await ann.get('api/session')).player,
        (await club.signIn(ann.code)).error.code,
      ]).toEqual([null, 'wrong_code']);
      expect(
        (await bob.get(`api/matches/${shared.matchId}`)).standings.map(({ player }) => player.name),
      ).toEqual(['—', 'Bob']);
      for (const path of [`api/matches/${own.matchId}`, `api/cups/${own.cupId}`])
        expect((await bob.request('GET', path)).status).toBe(404);
      for (const table of ['clubs', 'club_members', 'seasons', 'season_cups'])
        expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
      await club.world.pass(2000);
      await socket.closed;
      expect(await admissionOf(bob.connect(shared.code))).toBe('not_member');
    });

    it('keeps its members through a summer without a visit', async () => {
      const club = await openClub();
      const [[ann], bob, idle] = [
        await club.list('Ann'),
        await club.admit(await club.join()),
        await club.join(),
      ];
      await club.world.store.expireGuests(club.world.epochMs + 100 * DAY_MS, new Set());
      const sessions = await Promise.all(
        [ann, bob, idle].map((client) => client.get('api/session')),
      );
      expect(sessions.map(({ player }) => player !== null)).toEqual([true, true, false]);
    });
  });

  describe('a pasted list', () => {
    const paste = (club, text) => club.owner.request('POST', `${club.path}/roster`, { text });

    it('gives codes in its order, and the next time adds only the new names', async () => {
      const club = await openClub();
      const { members } = (await paste(club, 'Zoe\nAnn')).body;
      expect(members.map(({ player }) => player.name)).toEqual(['Zoe', 'Ann']);
      await club.owner.request('PATCH', `${club.path}/members/${members[0].player.id}`, {
        name: 'Zoë F',
      });
      expect((await paste(club, 'ann\nBob\nZoe')).body).toMatchObject({
        members: [{ player: { name: 'Bob' } }],
        known: ['ann', 'Zoe'],
      });
      expect(
        JSON.stringify(await db.selectFrom('club_members').selectAll().execute()),
      ).not.toContain(members[0].code.slice(-4));
    });

    it('adds nobody if a name comes twice, or if there is no room for all', async () => {
      const club = await openClub();
      expect((await paste(club, 'Ann\nBob\nAnn')).body.error).toEqual({
        code: 'bad_roster',
        message: expect.stringContaining('"Ann" comes twice'),
      });
      expect(
        answerOf(
          await paste(
            club,
            range(200)
              .map((nth) => `Pupil ${nth}`)
              .join('\n'),
          ),
        ),
      ).toBe('club_full');
      expect(await rolesIn(club)).toEqual(['Teacher owner']);
    });
  });

  describe('a personal code', () => {
    it('signs in on any device however it is typed, until it is replaced', async () => {
      const club = await openClub();
      const [ann] = await club.list('Ann');
      for (const typed of [
        ` ${ann.code.toLowerCase().replaceAll('-', ' ')} `,
        `${club.url}code#${ann.code}`,
      ])
        expect((await club.signIn(typed)).player).toEqual({ id: ann.player.id, name: 'Ann' });
      const socket = ann.connect(await club.openRoom());
      await socket.until('room');
      const { members } = (
        await club.owner.request('POST', `${club.path}/codes`, { playerIds: [ann.player.id] })
      ).body;
      await club.passUntil(socket, 'error');
      expect([
        (await ann.get('api/session')).signedOut,
        (await club.signIn(ann.code)).error.code,
      ]).toEqual([true, 'wrong_code']);
      expect((await club.signIn(members[0].code)).player.name).toBe('Ann');
    });

    it('cannot be had for someone who joined by the link, or for another club’s member', async () => {
      const club = await openClub();
      const other = await TestClub.open({ site: club, owner: 'Other' });
      for (const { player } of [
        await club.admit(await club.join()),
        ...(await other.list('Ann')),
        club.owner,
      ])
        expect(
          answerOf(
            await club.owner.request('POST', `${club.path}/codes`, { playerIds: [player.id] }),
          ),
        ).toBe('not_found');
    });
  });

  describe('a transfer code', () => {
    it('signs one more device in, once, within ten minutes, and only the latest does', async () => {
      const club = await openClub();
      const guest = await club.join({ name: 'Guest' });
      const newCode = async () =>
        (await guest.request('POST', 'api/players/me/transfer')).body.code;
      const nameBy = async (code) => (await club.signIn(code)).player?.name;
      const [first, second] = [await newCode(), await newCode()];
      expect([
        await nameBy(first),
        ...(await Promise.all([nameBy(second), nameBy(second)])).sort(),
      ]).toEqual([undefined, 'Guest', undefined]);
      const late = await newCode();
      await club.world.pass(10 * 60_000);
      expect(await nameBy(late)).toBeUndefined();
      const last = await newCode();
      await guest.request('DELETE', 'api/session');
      expect(await nameBy(last)).toBeUndefined();
    });
  });
});

it('lets a listed member do nothing that would reach beyond their club', async () => {
  const club = await TestClub.open();
  const other = await TestClub.open({ site: club, owner: 'Other' });
  const [ann] = await club.list('Ann');
  for (const request of [
    ['PUT', 'api/players/me/password', { password: 'correct horse' }],
    ['POST', 'api/players/me/transfer'],
    ['PATCH', 'api/players/me', { name: 'Anna' }],
    ['POST', 'api/clubs', { name: 'Mine' }],
    ['POST', `api/club-links/${other.link}`],
    ['POST', 'api/quick-play', { game: 'maze', mode: 'race' }],
  ])
    expect([request[1], answerOf(await ann.request(...request))]).toEqual([
      request[1],
      'listed_member',
    ]);
  expect(answerOf(await club.setRole(ann, 'owner'))).toBe('needs_account');
});

it('lets only its owner change a club, by any route', async () => {
  const club = await TestClub.open();
  const [[ann], helper] = [await club.list('Ann'), await club.admit(await club.account('Helper'))];
  await club.setRole(helper, 'helper');
  const body = { text: 'Bob', playerIds: [], role: 'helper', struck: true };
  const { paths } = await club.owner.get('api/openapi.json');
  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/clubs/{id}') && !path.endsWith('/room'))
    .flatMap(([path, methods]) =>
      Object.keys(methods).flatMap((method) =>
        method === 'get' ? [] : [[method.toUpperCase(), path]],
      ),
    );
  expect(routes.length).toBeGreaterThan(8);
  for (const [method, path] of routes) {
    const target = path
      .slice(1)
      .replace('{id}', club.id)
      .replace('{playerId}', ann.player.id)
      .replace(/\{\w+\}/, '1');
    const answers = [];
    for (const client of [club.stranger, await club.join(), ann, helper])
      answers.push(answerOf(await client.request(method, target, body)));
    expect([path, ...answers]).toEqual([path, 'unauthorized', 'no_club', 'not_owner', 'not_owner']);
  }
});

it('deletes the clubs of an owner who deletes their account, and exports them first', async () => {
  const site = await openSite();
  const club = await TestClub.open({ site });
  const [[ann], owner] = [
    await club.list('Ann'),
    await club.admit(await club.join({ name: 'Heir' })),
  ];
  await owner.request('PUT', 'api/players/me/password', { password: 'correct horse' });
  await club.setRole(owner, 'owner');
  expect((await ann.get('api/players/me/export')).clubs).toEqual([
    { id: club.id, name: 'Class 5B', role: 'member' },
  ]);
  expect((await owner.get('api/players/me/export')).clubs).toMatchObject([
    { seasons: [{ table: [{ player: ann.player }] }] },
  ]);
  await owner.request('DELETE', 'api/players/me', { password: 'correct horse' });
  expect([(await ann.get('api/session')).player, await club.owner.get('api/clubs')]).toEqual([
    null,
    { clubs: [] },
  ]);
});

describe("a club's room", () => {
  it('is one room, however many open it at once, and only its staff can', async () => {
    const club = await TestClub.open();
    const [ann, helper] = await club.list('Ann', 'Helper');
    await club.setRole(helper, 'helper');
    expect(answerOf(await ann.request('POST', `${club.path}/room`))).toBe('not_owner');
    const codes = await Promise.all([club.openRoom(), club.openRoom(helper), club.openRoom()]);
    expect([new Set(codes).size, club.world.hall.size]).toEqual([1, 1]);
    await club.world.pass(6 * 60_000);
    expect((await ann.get('api/clubs')).clubs[0].roomCode).toBeNull();
    expect(await club.openRoom()).not.toBe(codes[0]);
  });

  it('never has a member for its host, is never listed, and cannot keep its staff out', async () => {
    const club = await TestClub.open();
    const [ann, helper] = await club.list('Ann', 'Helper');
    await club.setRole(helper, 'helper');
    const code = await club.openRoom();
    const [host, pupil] = [club.owner.connect(code), ann.connect(code)];
    await host.until('room', ({ seats }) => seats.length === 2);
    host.send({ type: 'handOver', playerId: ann.player.id });
    host.send({ type: 'policy', listed: true });
    host.send({ type: 'policy', locked: true });
    host.send({ type: 'leave' });
    await club.passUntil(pupil, 'room', ({ hostId }) => hostId === null);
    expect(host.messages.flatMap(({ type, code }) => (type === 'error' ? code : []))).toEqual([
      'not_owner',
      'listing_off',
      'left',
    ]);
    helper.connect(code, '&watch=1');
    await club.passUntil(pupil, 'room', ({ hostId }) => hostId === helper.player.id);
    await club.setRole(helper, 'member');
    await club.world.pass(2000);
    club.owner.connect(code);
    await club.passUntil(pupil, 'room', ({ hostId }) => hostId === club.owner.player.id);
  });
});

it('has no clubs where the operator has turned them off, and keeps listed members private', async () => {
  const club = await TestClub.open();
  const [ann] = await club.list('Ann');
  club.world.settings.CLUBS = false;
  for (const path of [
    'api/clubs',
    club.path,
    `api/club-links/${club.link}`,
    `api/leaderboards/tetris-ultra?club=${club.id}`,
  ])
    expect(answerOf(await club.owner.request('GET', path))).toBe('clubs_off');
  expect((await club.signIn(ann.code)).error.code).toBe('wrong_code');
  expect((await club.stranger.request('GET', `api/players/${ann.player.id}`)).status).toBe(404);
});
