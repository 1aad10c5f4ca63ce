import { describe, expect, it } from 'vitest';
import { range } from '../../../../shared/range.ts';
import { refusal } from '../../../support/refusal.ts';
import { batchOf, finished } from '../../../support/server/batches.ts';
import { openSite } from '../../../support/server/test-site.ts';

describe('players', () => {
  it('get a name, a token and a cookie that works over plain HTTP', async () => {
    const { stranger } = await openSite();
    const { body, headers } = await stranger.request('POST', 'api/players');
    expect(body).toEqual({
      player: { id: expect.any(String), name: expect.stringMatching(/^[a-z]+-[a-z]+$/) },
      token: expect.any(String),
    });
    const cookie = headers.get('set-cookie');
    expect(cookie).toMatch(/HttpOnly/);
    expect(cookie).not.toMatch(/Secure/);
    const session = await stranger.request('GET', 'api/session', undefined, {
      cookie: cookie.split(';')[0],
    });
    expect(session.body.player).toEqual(body.player);
  });

  it('can change their name, and keep the old one when the new one is refused', async () => {
    const ann = await (await openSite()).join({ name: '  Zoë ' });
    expect(ann.player.name).toBe('Zoë');
    await ann.request('PATCH', 'api/players/me', { name: '王小明' });
    expect(await ann.request('PATCH', 'api/players/me', { name: 'x'.repeat(25) })).toMatchObject(
      refusal(400, 'bad_name', /^name: .*24/),
    );
    expect((await ann.get('api/session')).player.name).toBe('王小明');
  });

  it('are never identified by an address or a public id', async () => {
    const { stranger, join } = await openSite();
    const ann = await join();
    const room = { game: 'maze', mode: 'race' };
    for (const [query, headers] of [
      [`?token=${ann.token}`, {}],
      ['', { authorization: `Bearer ${ann.player.id}` }],
    ]) {
      expect(await stranger.request('POST', `api/rooms${query}`, room, headers)).toMatchObject(
        refusal(401, 'unauthorized', /token/),
      );
    }
  });
});

describe('a bad request', () => {
  const maze = (options) => ({ game: 'maze', mode: 'race', options });

  it.each([
    [
      'POST',
      'api/rooms',
      { game: 'chess', mode: 'x' },
      refusal(400, 'unknown_game', /"chess"; try snake, tetris/),
    ],
    [
      'POST',
      'api/rooms',
      { game: 'maze', mode: 'x' },
      refusal(400, 'unknown_game', /mode "x"; try race/),
    ],
    ['POST', 'api/rooms', { game: 'maze' }, refusal(400, 'bad_request', /^mode/)],
    [
      'POST',
      'api/rooms',
      maze({ size: 'huge' }),
      refusal(400, 'bad_options', /^options.size: .*easy/),
    ],
    ['POST', 'api/rooms', maze({ sise: 'easy' }), refusal(400, 'bad_options', /sise/)],
    ['POST', 'api/rooms', '{"game":', refusal(400, 'bad_request', /JSON/)],
    ['POST', 'api/rooms', maze({ seed: 'x'.repeat(70_000) }), refusal(413, 'too_large', /65536/)],
    ['POST', 'api/players', { name: '   ' }, refusal(400, 'bad_name', /empty/)],
    ['GET', 'api/leaderboards/nope', undefined, refusal(404, 'not_found', /leaderboard/)],
    [
      'GET',
      'api/leaderboards/tetris-classic?period=year',
      undefined,
      refusal(400, 'bad_request', /^period/),
    ],
    [
      'GET',
      'api/leaderboards/tetris-classic?limit=-1',
      undefined,
      refusal(400, 'bad_request', /^limit/),
    ],
    ['GET', 'api/matches/%00/replay', undefined, refusal(404, 'not_found', /match/)],
    ['GET', 'api/matches/%zz/replay', undefined, refusal(400, 'bad_request', /url/)],
    ['DELETE', 'api/players/me/saved/short', undefined, refusal(400, 'bad_code', /6 letters/)],
    ['GET', 'api/nothing', undefined, refusal(404, 'not_found', /route/)],
  ])('%s %s names the cause', async (method, path, body, answer) => {
    const ann = await (await openSite()).join();
    expect(await ann.request(method, path, body)).toMatchObject(answer);
  });

  it('from another site changes nothing', async () => {
    const { join, world } = await openSite();
    const answer = await (
      await join()
    ).request('POST', 'api/rooms', maze(), { origin: 'http://evil.test' });
    expect([answer, world.hall.size]).toMatchObject([
      refusal(403, 'foreign_origin', /another site/),
      0,
    ]);
  });
});

describe('leaderboards', () => {
  it('have a board for each speed, size, algorithm and level', async () => {
    const { boards } = await (await openSite()).stranger.get('api/leaderboards');
    expect(boards.map(({ id }) => id)).toEqual(
      expect.arrayContaining([
        'snake-classic-slow',
        'snake-classic-fast',
        'tetris-classic',
        'maze-race-prim-hard',
        'sudoku-race-extreme',
        'tetris-classic-bots',
      ]),
    );
    expect(boards[0]).toMatchObject({ id: 'snake-classic-slow', game: 'snake', mode: 'classic' });
  });

  it('rank times lowest first, under each player’s current name', async () => {
    const { world, join } = await openSite();
    const [ann, bob] = [await join({ name: 'Ann' }), await join({ name: 'Bob' })];
    const board = 'sudoku-race-easy';
    await world.store.commit(
      batchOf({
        finished: [
          finished(ann.player.id, 9000, 1, { board, scoring: 'time' }),
          finished(bob.player.id, 8000, 2, { board, scoring: 'time' }),
        ],
      }),
    );
    await ann.request('PATCH', 'api/players/me', { name: 'Anna' });
    expect(await ann.get(`api/leaderboards/${board}?limit=1`)).toMatchObject({
      entries: [{ rank: 1, player: bob.player, score: 8000, matchId: expect.any(String) }],
      you: { rank: 2, player: { name: 'Anna' } },
      total: 2,
    });
    expect((await ann.get('api/players/me/overview')).bests).toMatchObject([
      { board: { id: board }, score: 9000 },
    ]);
  });

  it('take an empty value for the default', async () => {
    const { stranger } = await openSite();
    const path = 'api/leaderboards/tetris-classic?period=&date=&limit=&offset=';
    expect((await stranger.get(path)).entries).toEqual([]);
  });

  // Paris moves its clocks on Sunday 29 March 2026, so that day has 23 hours.
  it.each([
    ['day', '2026-03-29T21:59:59.999Z', '2026-03-28T23:00:00Z'],
    ['day', '2026-03-29T22:00:00.000Z', '2026-03-29T22:00:00Z'],
    ['week', '2026-03-29T12:00:00.000Z', '2026-03-22T23:00:00Z'],
    ['month', '2026-03-31T22:30:00.000Z', '2026-03-31T22:00:00Z'],
  ])('begin the %s of %s at %s in Paris', async (period, now, start) => {
    const { world, join } = await openSite({ TIME_ZONE: 'Europe/Paris' });
    const { player } = await join();
    const run = (score, offsetMs) =>
      finished(player.id, score, Date.parse(start) + offsetMs, { board: 'tetris-classic' });
    await world.store.commit(batchOf({ finished: [run(99, -1), run(5, 0)] }));
    world.epochMs = Date.parse(now);
    const { entries } = await (
      await join()
    ).get(`api/leaderboards/tetris-classic?period=${period}`);
    expect(entries.map(({ score }) => score)).toEqual([5]);
  });
});

it('serves a replay only once its match is over', async () => {
  const { world, join } = await openSite();
  const ann = await join();
  const socket = ann.connect(await ann.createRoom('tetris', 'classic'));
  await socket.until('room');
  socket.send({ type: 'start' });
  const { match } = await socket.until('room', (room) => room.match);
  await world.pass(1000);
  expect((await ann.request('GET', `api/matches/${match.id}/replay`)).status).toBe(404);
  expect((await ann.get('api/players/me/overview')).saved).toMatchObject([{ game: 'tetris' }]);
  socket.send({ type: 'resign' });
  const { standings } = await socket.until('result');
  expect(await ann.get(`api/matches/${match.id}/replay`)).toMatchObject({ format: 1, standings });
});

describe('the site', () => {
  it('forces no HTTPS on a plain address, and describes its routes', async () => {
    const { stranger } = await openSite();
    const { status, headers } = await stranger.request('GET', 'r/K7MQ4X');
    expect([status, headers.get('strict-transport-security')]).toEqual([200, null]);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'self'(?!.*(upgrade|unsafe))/,
    );
    expect((await stranger.request('GET', 'healthz')).status).toBe(200);
    expect(
      (await stranger.get('api/openapi.json')).paths['/api/rooms'].post.requestBody,
    ).toBeDefined();
  });

  it('lives wholly under the sub-path of PUBLIC_URL', async () => {
    const { stranger } = await openSite({ PUBLIC_URL: 'https://example.com/games' }, '/games/');
    const page = await stranger.get('r/K7MQ4X');
    expect(page).toContain('<base href="/games/" />');
    expect((await stranger.request('GET', /src="(.+?)"/.exec(page)[1])).status).toBe(200);
    expect((await stranger.request('POST', 'api/players')).headers.get('set-cookie')).toMatch(
      /Path=\/games;.*Secure/,
    );
    expect((await stranger.get('api/session')).publicUrl).toBe('https://example.com/games/');
  });

  it.each([
    ['on', 429],
    ['off', 200],
  ])('with RATE_LIMIT %s answers a flood with %i', async (RATE_LIMIT, status) => {
    const { stranger } = await openSite({ RATE_LIMIT });
    const ask = async () =>
      (await fetch(new URL('api/session', stranger.url), { method: 'GET' })).status;
    const statuses = [];
    for (const _ of range(1801)) statuses.push(await ask());
    expect([statuses.at(-2), statuses.at(-1)]).toEqual([200, status]);
  });
});
