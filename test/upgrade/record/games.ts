import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { HIDDEN_SINGLE } from '../../support/games/sudoku-puzzles.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { ask, enter, passUntil, SMALL_MAZE, untilPlaying, walk } from '../scenes.ts';

const PASSWORD = 'correct horse';
const STEPS_TAKEN = 5;
/** One more closes the host's oldest empty room, which parks its game without the usual wait. */
const ROOMS_A_HOST = 5;

/** A built server keeps the real time. */
const world = { pass: (ms) => setTimeout(ms) };

/** For each game, something that its view shows. */
const FIRST_MOVE = {
  maze: (socket) => walk(world, socket, 0, STEPS_TAKEN),
  snake: (socket) => play(socket, { turn: 'down' }),
  tetris: (socket) => play(socket, { action: 'hardDrop' }),
  sudoku(socket) {
    const cell = socket.last('view').view.digits.indexOf('.');
    return play(socket, { place: { cell, digit: 5 } });
  },
};

async function play(socket, input) {
  const seen = socket.last('view');
  socket.send({ type: 'input', input });
  await socket.until('view', (view) => view !== seen);
}

async function start(code, ...clients) {
  const sockets = await enter(code, ...clients);
  sockets[0].send({ type: 'start' });
  await untilPlaying(world, sockets);
  return sockets;
}

async function resultOf(socket) {
  return (await socket.until('result')).matchId;
}

async function dropAndResign(code, client) {
  const [socket] = await start(code, client);
  await FIRST_MOVE.tetris(socket);
  socket.send({ type: 'resign' });
  return resultOf(socket);
}

/** A rated race, a daily and a ranked score. */
async function finishMatches(ann, bob) {
  const racers = await start(await ann.createRoom('maze', 'race', SMALL_MAZE), ann, bob);
  await walk(world, racers[0]);
  await walk(world, racers[1]);
  return [
    await resultOf(racers[0]),
    await dropAndResign((await ask(ann, 'POST', 'api/dailies/tetris')).code, ann),
    await dropAndResign(await bob.createRoom('tetris', 'marathon'), bob),
  ];
}

/** With a name, the game is also saved under it. */
async function leaveGame(client, settings, isWorked, name) {
  const { code } = await ask(client, 'POST', 'api/rooms', settings);
  const [socket] = await start(code, client);
  if (isWorked) await FIRST_MOVE[settings.game](socket);
  socket.send({ type: 'pause' });
  await socket.until('room', ({ phase }) => phase === 'paused');
  const again = client.connect(code);
  const { view } = await again.until('view');
  await again.close();
  if (name) await ask(client, 'POST', 'api/players/me/saves', { code, name });
  for (let rooms = 0; rooms < ROOMS_A_HOST; rooms++) await client.createRoom('snake', 'battle');
  return { code, ...settings, player: client.player.name, isWorked, view };
}

/** The older of two games in one mode is worked, whether or not the newer is. */
async function parkGames(server, ann, bob) {
  const own = { game: 'sudoku', mode: 'race', options: { puzzle: HIDDEN_SINGLE.givens } };
  const maze = { game: 'maze', mode: 'race', options: SMALL_MAZE };
  await ask(ann, 'POST', 'api/players/me/puzzles', { ...own, name: 'Sunday' });
  const parked = [
    await leaveGame(ann, own, true, 'Lunch'),
    await leaveGame(ann, { game: 'tetris', mode: 'marathon' }, true),
    await leaveGame(ann, { game: 'snake', mode: 'classic', options: { speed: 'slow' } }, true),
    await leaveGame(ann, { game: 'tetris', mode: 'sprint' }, false),
    await leaveGame(bob, maze, true),
  ];
  // A server sweeps out displaced games each minute, and this puts off the next sweep.
  await server.restart();
  parked.push(
    await leaveGame(ann, { game: 'sudoku', mode: 'race', options: { level: 'easy' } }, true),
    await leaveGame(bob, maze, false),
  );
  const { saves } = await ask(ann, 'GET', 'api/players/me/saves');
  return { parked, save: { id: saves[0].id, view: parked[0].view } };
}

/** Each has players of its own, because a player sits in one room only. */
async function leaveRoomsOpen(join, ghostRun) {
  const noted = (clients, [socket], more) => {
    const { code, game, mode, options, hostId, listed, locked, chat, challenge, seats } =
      socket.last('room');
    const players = seats.map(({ player }) => ({ player }));
    return {
      code,
      players: clients.map(({ player }) => player.name),
      room: { game, mode, options, hostId, listed, locked, chat, challenge, seats: players },
      ...more,
    };
  };
  const underWay = async (code, clients) => {
    const sockets = await start(code, ...clients);
    for (const socket of sockets) await FIRST_MOVE[socket.last('room').game](socket);
    return noted(clients, sockets, {
      stepsTaken: STEPS_TAKEN,
      view: sockets.at(-1).last('view').view,
    });
  };
  const [host, friend, cy, di, ed, flo, gus] = await Promise.all(
    ['Host', 'Friend', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map(join),
  );

  const waiting = await enter(
    await host.createRoom('tetris', 'versus', { rounds: 3 }),
    host,
    friend,
  );
  waiting[0].send({ type: 'addBot', strength: 'hard' });
  waiting[0].send({ type: 'policy', locked: true, chat: false });
  await passUntil(world, () => waiting[0].last('room').locked);
  const lobby = noted([host, friend], waiting);

  const race = await underWay(await cy.createRoom('maze', 'race', SMALL_MAZE), [cy, di]);
  const daily = await underWay((await ask(ed, 'POST', 'api/dailies/sudoku')).code, [ed]);
  const ghost = await underWay((await ask(flo, 'POST', 'api/ghosts', ghostRun)).code, [flo]);
  const { code } = await ask(gus, 'POST', 'api/quick-play', { game: 'snake', mode: 'battle' });
  return { lobby, race, daily, ghost, quickPlay: noted([gus], await enter(code, gus)) };
}

async function answersFor(ann, bob, matchIds) {
  const paths = [
    ...['maze-race-prim-easy', 'tetris-marathon', 'tetris-daily', 'maze-race-rating'].map(
      (id) => `api/leaderboards/${id}`,
    ),
    ...matchIds.map((id) => `api/matches/${id}`),
    `api/matches/${matchIds[0]}/replay`,
    ...[ann, bob].flatMap(({ player }) =>
      ['', '/matches', '/progress/maze-race-prim-easy'].map(
        (part) => `api/players/${player.id}${part}`,
      ),
    ),
    ...['puzzles', 'saves'].map((shelf) => `api/players/me/${shelf}`),
    'api/dailies/table',
  ];
  const answers = {};
  for (const path of paths) answers[path] = await ask(ann, 'GET', path);
  return answers;
}

export function cookieIn({ headers }) {
  expect(headers.getSetCookie()).not.toEqual([]);
  return headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}

/** Fills a server's database, and leaves games under way. The server must stop straight after. */
export async function playGames(server) {
  const { url } = server;
  const [tokens, cookies] = [{}, {}];
  const join = async (name) => {
    const answer = await new JsonClient(url).request('POST', 'api/players', { name });
    tokens[name] = answer.body.token;
    cookies[name] = cookieIn(answer);
    return Object.assign(new JsonClient(url), answer.body);
  };
  const [ann, bob] = [await join('Zoë'), await join('王小明')];
  const account = { name: ann.player.name, password: PASSWORD };
  await ask(ann, 'PUT', 'api/players/me/password', { password: PASSWORD });
  const signedIn = await new JsonClient(url).request('POST', 'api/session', account);

  const matchIds = await finishMatches(ann, bob);
  const { parked, save } = await parkGames(server, ann, bob);
  const answers = await answersFor(ann, bob, matchIds);
  for (const client of [ann, bob]) {
    const { saved } = await ask(client, 'GET', 'api/players/me/overview');
    for (const game of parked) game.wasOffered ||= saved.some(({ code }) => code === game.code);
  }
  const open = await leaveRoomsOpen(join, { matchId: matchIds[0], playerId: bob.player.id });
  return {
    facts: { account, tokens, matchIds, save, parked, open, answers },
    sessions: [
      { cookie: cookieIn(signedIn), player: ann.player, hasAccount: true },
      { cookie: cookies[bob.player.name], player: bob.player, hasAccount: false },
    ],
  };
}
