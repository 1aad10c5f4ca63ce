import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { MODES } from '../../../../shared/games/registry.ts';
import { findMode } from '../../../../shared/match/mode.ts';
import { rerun } from '../../../../shared/match/replay.ts';
import { range } from '../../../../shared/range.ts';
import { refusal } from '../../../support/refusal.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { openSite } from '../../../support/server/test-site.ts';

const password = 'correct horse';

async function withAccount(name = 'Zoë') {
  const site = await openSite();
  const ann = await site.join({ name });
  await ann.request('PUT', 'api/players/me/password', { password });
  const signIn = (name, password) =>
    site.stranger.request('POST', 'api/session', { name, password });
  const device = async () =>
    Object.assign(new JsonClient(site.url), (await signIn(name, password)).body);
  return { ...site, ann, signIn, device };
}

async function giveUp(client, opening) {
  const socket = client.connect(await opening);
  await socket.until('room');
  socket.send({ type: 'start' });
  await socket.until('room', ({ match }) => match);
  socket.send({ type: 'resign' });
  return (await socket.until('result')).matchId;
}

it('signs in on another device with the same history, however the name is typed', async () => {
  const { ann, signIn, stranger, world } = await withAccount();
  const matchId = await giveUp(ann, ann.createRoom('tetris', 'classic'));
  const { body, headers } = await signIn('  ＺOE\u0308 ', password);
  expect([body.player, headers.get('set-cookie')]).toEqual([
    ann.player,
    expect.stringContaining(body.token),
  ]);
  expect(await stranger.get(`api/players/${ann.player.id}`)).toMatchObject({
    hasAccount: true,
    matchCount: 1,
    bests: [{ board: { id: 'tetris-classic' }, rank: 1, matchId }],
  });
  expect((await world.store.countAttempt('Zoë', 0)).passwordHash).toMatch(/^scrypt\$\d+\$/);
  expect(await world.store.identityByToken(body.token)).toBeUndefined();
});

it('keeps an account’s name from everyone else, until it takes another', async () => {
  const { join, stranger, world } = await openSite();
  const [ann, twin] = [await join({ name: 'Ann' }), await join({ name: 'ann' })];
  const taken = refusal(409, 'name_reserved');
  await ann.request('PUT', 'api/players/me/password', { password });
  expect(await twin.request('PUT', 'api/players/me/password', { password })).toMatchObject(taken);
  expect(await twin.request('PATCH', 'api/players/me', { name: 'ANN' })).toMatchObject(taken);
  expect(await stranger.request('POST', 'api/players', { name: 'Ａnn' })).toMatchObject(taken);
  await ann.request('PATCH', 'api/players/me', { name: 'Anna' });
  expect((await twin.request('PUT', 'api/players/me/password', { password })).status).toBe(204);
  expect((await world.store.countAttempt('anna', 0)).playerId).toBe(ann.player.id);
});

it('limits wrong passwords, those sent at once too, for a quarter of an hour', async () => {
  const { signIn, world } = await withAccount();
  const tries = await Promise.all(range(12).map((n) => signIn('Zoë', `guess ${n}`)));
  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect(await signIn('Zoë', password)).toMatchObject(
    refusal(429, 'too_many_attempts', /15 minutes/),
  );
  expect(await signIn('Nobody', password)).toMatchObject(refusal(401, 'wrong_password'));
  world.epochMs += 15 * 60_000;
  expect((await signIn('Zoë', password)).status).toBe(200);
});

it('lets a signed-in owner change and delete an account, however often others have guessed', async () => {
  const { ann, signIn, world } = await withAccount();
  await Promise.all(range(10).map(() => world.store.countAttempt('Zoë', world.epochMs)));
  expect(await signIn('Zoë', password)).toMatchObject(refusal(429, 'too_many_attempts'));
  const changed = { password: 'another one', current: password };
  expect((await ann.request('PUT', 'api/players/me/password', changed)).status).toBe(204);
  await Promise.all(range(10).map(() => world.store.countAttempt('Zoë', world.epochMs)));
  expect((await ann.request('DELETE', 'api/players/me', changed)).status).toBe(204);
});

it('signs in an account whose name can no longer be chosen', async () => {
  const { ann, signIn, stranger, world } = await withAccount();
  await world.store.renamePlayer(ann.player.id, '\u2800');
  expect((await signIn('\u2800', password)).body.player.id).toBe(ann.player.id);
  expect(await stranger.request('POST', 'api/players', { name: '\u2800' })).toMatchObject(
    refusal(400, 'bad_name'),
  );
});

it('changes a password only for the old one, and signs other devices out', async () => {
  const { ann, device } = await withAccount();
  const other = await device();
  const change = (body) => ann.request('PUT', 'api/players/me/password', body);
  expect(await change({ password: 'short', current: password })).toMatchObject(
    refusal(400, 'bad_password', /8 to 200/),
  );
  expect(await change({ password: 'another one' })).toMatchObject(refusal(401, 'wrong_password'));
  await change({ password: 'another one', current: password });
  expect([(await ann.get('api/session')).player, (await other.get('api/session')).player]).toEqual([
    ann.player,
    null,
  ]);
});

it('signs nobody in on a password that was changed while it was being checked', async () => {
  const { ann, signIn, world } = await withAccount();
  world.store.forgetAttempts = () => world.store.setPassword(ann.player.id, 'another hash');
  expect(await signIn('Zoë', password)).toMatchObject(refusal(401, 'wrong_password'));
});

it('revokes one token on signing out, and closes its socket', async () => {
  const { ann, device } = await withAccount();
  const other = await device();
  const socket = ann.connect(await ann.createRoom('maze', 'race'));
  await socket.until('room');
  await ann.request('DELETE', 'api/session');
  expect([await socket.closed, socket.last('error').code]).toEqual([4000, 'unauthorized']);
  expect([(await ann.get('api/session')).player, (await other.get('api/session')).player]).toEqual([
    null,
    ann.player,
  ]);
});

it.each(['<img src=x onerror=alert(1)>'.slice(0, 24), '=1+1', '王小明', 'שלום', '"}]'])(
  'exports the data of %s as JSON, without secrets',
  async (name) => {
    const { ann, world } = await withAccount(name);
    const ordinary = await giveUp(ann, ann.createRoom('tetris', 'classic'));
    await world.pass(10);
    const daily = await giveUp(
      ann,
      ann.request('POST', 'api/dailies/maze').then(({ body }) => body.code),
    );
    const { body, headers } = await ann.request('GET', 'api/players/me/export');
    expect(body).toMatchObject({
      player: { name },
      matches: [{ id: daily, replayFile: null }, { replayFile: await world.replay(ordinary) }],
    });
    expect(headers.get('content-disposition')).toBe('attachment; filename="gridhall-export.json"');
    expect(JSON.stringify(body)).not.toMatch(/scrypt|token/);
  },
);

it.each([
  ['sudoku', 'race'],
  ['maze', 'race'],
  ['tetris', 'marathon'],
  ['snake', 'classic'],
])('exports a game of %s with its moves, and its secrets only in a save', async (game, mode) => {
  const { join, world } = await openSite();
  const ann = await join();
  const code = await ann.createRoom(game, mode);
  const socket = ann.connect(code);
  await socket.until('room');
  socket.send({ type: 'start' });
  const { phase } = await socket.until('room', ({ match }) => match);
  if (phase === 'countdown') await world.pass(3001);
  const [input] = findMode(MODES, { game, mode }).rules.inputs;
  socket.send({ type: 'input', input });
  socket.send({ type: 'pause' });
  await socket.until('room', ({ phase }) => phase === 'paused');
  const { view } = socket.last('view');

  const before = await ann.get('api/players/me/export');
  const [{ progress }] = before.unfinished;
  expect([progress.view, progress.log[0][2]]).toEqual([view, input]);

  await ann.request('POST', 'api/players/me/saves', { code, name: 'Mine' });
  const [{ name, recording }] = (await ann.get('api/players/me/export')).saves;
  const { state } = rerun(MODES, recording.header, recording.log);
  expect([name, recording.log[0][2]]).toEqual(['Mine', input]);
  for (const secret of [recording.header.seed, state.solution].filter(Boolean))
    expect(JSON.stringify(before)).not.toContain(JSON.stringify(secret));
});

it('exports the rest when an unfinished game is damaged', async () => {
  const { join, world } = await openSite();
  const ann = await join();
  const socket = ann.connect(await ann.createRoom('maze', 'race'));
  await socket.until('room');
  socket.send({ type: 'start' });
  await socket.until('view');
  const { room } = world.store;
  world.store.room = async (code) => ({ ...(await room(code)), match: { header: '{' } });
  expect(await ann.get('api/players/me/export')).toMatchObject({
    unfinished: [{ game: 'maze', progress: null }],
    matches: [],
  });
});

it('deletes an account for its password, in mid-match too, and frees its name', async () => {
  const { ann, join, stranger, world } = await withAccount();
  const code = await ann.createRoom('tetris', 'versus');
  const sockets = [ann.connect(code), (await join()).connect(code)];
  await sockets[0].until('room', ({ seats }) => seats.length === 2);
  sockets[0].send({ type: 'start' });
  await sockets[1].until('room', ({ match }) => match);
  expect(await ann.request('DELETE', 'api/players/me')).toMatchObject(
    refusal(401, 'wrong_password'),
  );
  expect((await ann.request('DELETE', 'api/players/me', { password })).status).toBe(204);
  await world.pass(3100);
  const { matchId } = await sockets[1].until('result');
  expect(JSON.stringify(await stranger.get(`api/matches/${matchId}/replay`))).not.toContain('Zoë');
  expect(await stranger.request('GET', `api/players/${ann.player.id}`)).toMatchObject(
    refusal(404, 'not_found'),
  );
  expect((await join({ name: 'Zoë' })).player.name).toBe('Zoë');
});

it('tells of a daily attempt, and gives its replay only after the day and until it expires', async () => {
  const { join, world } = await openSite({
    TIME_ZONE: 'Asia/Tokyo',
    REPLAY_DAYS: '2',
    GUEST_DAYS: '2',
  });
  const [ann, idler] = [await join(), await join()];
  const matchId = await giveUp(
    ann,
    ann.request('POST', 'api/dailies/maze').then(({ body }) => body.code),
  );
  const { challenges, ...day } = await ann.get('api/dailies');
  expect(day).toEqual({ date: '2026-01-01', endsAt: '2026-01-01T15:00:00.000Z', streak: 1 });
  const attempts = Object.fromEntries(
    challenges.map(({ board, attempt }) => [board.game, attempt]),
  );
  expect(attempts).toMatchObject({ snake: 'open', tetris: 'open', maze: 'used', sudoku: 'open' });

  const replay = () => ann.request('GET', `api/matches/${matchId}/replay`);
  expect(await replay()).toMatchObject(refusal(403, 'replay_secret'));
  world.epochMs += 15 * 3_600_000;
  expect((await replay()).body.id).toBe(matchId);
  world.epochMs += 2 * DAY_MS;
  await world.pass(61 * 60_000);
  expect(await replay()).toMatchObject(refusal(410, 'replay_expired'));
  expect((await idler.get('api/session')).player).toBe(null);
});
