import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import SQLite from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { ABANDON_MS } from '../../server/rooms/people/absences.ts';
import { HIDDEN_SINGLE } from '../support/games/sudoku-puzzles.ts';
import { temporaryFolder } from '../support/server/built-server.ts';
import { openSite } from '../support/server/test-site.ts';
import { recordRelease } from './record/release.ts';
import { Release } from './releases.ts';
import { ask, DATABASES, enter, passUntil, SMALL_MAZE, untilPlaying, walk } from './scenes.ts';

const PASSWORD = 'correct horse';
const STEPS_TAKEN = 10;

const pathOf = (extension) => fileURLToPath(new URL(`${version}.${extension}`, DATABASES));

async function start(world, code, ...clients) {
  const sockets = await enter(code, ...clients);
  sockets[0].send({ type: 'start' });
  await untilPlaying(world, sockets);
  return sockets;
}

async function resultOf(world, socket) {
  await passUntil(world, () => socket.last('result'));
  return socket.last('result').matchId;
}

async function playAndResign(world, code, client, input) {
  const [socket] = await start(world, code, client);
  socket.send({ type: 'input', input });
  socket.send({ type: 'resign' });
  return resultOf(world, socket);
}

/** A rated race, a ghost race against its winner, a daily and a ranked score. */
async function finishMatches(world, ann, bob) {
  const racers = await start(world, await ann.createRoom('maze', 'race', SMALL_MAZE), ann, bob);
  for (const racer of racers) await walk(world, racer);
  const race = await resultOf(world, racers[0]);

  const ghost = await ask(bob, 'POST', 'api/ghosts', { matchId: race, playerId: ann.player.id });
  const [challenger] = await start(world, ghost.code, bob);
  await walk(world, challenger);
  const ghostRace = await resultOf(world, challenger);

  const daily = await ask(ann, 'POST', 'api/dailies/tetris');
  const marathon = await bob.createRoom('tetris', 'marathon');
  return [
    race,
    ghostRace,
    await playAndResign(world, daily.code, ann, { action: 'hardDrop' }),
    await playAndResign(world, marathon, bob, { action: 'hardDrop' }),
  ];
}

/** Saves a puzzle, begins it, saves the game, and stays away until it is parked. */
async function parkSudoku(world, ann) {
  const own = { game: 'sudoku', mode: 'race', options: { puzzle: HIDDEN_SINGLE.givens } };
  await ask(ann, 'POST', 'api/players/me/puzzles', { ...own, name: 'Sunday' });
  const { code } = await ask(ann, 'POST', 'api/rooms', own);
  const [socket] = await start(world, code, ann);
  socket.send({ type: 'input', input: { place: { cell: 0, digit: 5 } } });
  await passUntil(world, () => socket.last('view').view.digits.startsWith('5'));
  const { save } = await ask(ann, 'POST', 'api/players/me/saves', { code, name: 'Lunch' });
  await socket.close();
  await world.pass(ABANDON_MS);
  await passUntil(world, () => !world.hall.openRooms.some((room) => room.code === code));
  return { code, saveId: save.id, view: socket.last('view').view };
}

async function leaveRaceUnderWay(world, ann, bob) {
  const code = await ann.createRoom('maze', 'race', SMALL_MAZE);
  const racers = await start(world, code, ann, bob);
  for (const racer of racers) await walk(world, racer, 0, STEPS_TAKEN);
  await world.core.journal.flush();
  return { code, stepsTaken: STEPS_TAKEN, view: racers[1].last('view').view };
}

it(`writes the database of version ${version}`, { timeout: 300_000 }, async ({ skip }) => {
  skip(existsSync(pathOf('db')), 'A released fixture never changes');
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'gridhall.db');
  const site = await openSite({}, '/', { file });
  const { world } = site;

  const [ann, bob] = [await site.join({ name: 'Zoë' }), await site.join({ name: '王小明' })];
  await ask(ann, 'PUT', 'api/players/me/password', { password: PASSWORD });
  const matchIds = await finishMatches(world, ann, bob);
  const parked = await parkSudoku(world, ann);
  const live = await leaveRaceUnderWay(world, ann, bob);

  const paths = [
    ...['maze-race-prim-easy', 'tetris-marathon', 'maze-race-rating'].map(
      (board) => `api/leaderboards/${board}`,
    ),
    ...matchIds.map((id) => `api/matches/${id}`),
    ...[ann, bob].map(({ player }) => `api/players/${player.id}`),
    ...['puzzles', 'saves'].map((shelf) => `api/players/me/${shelf}`),
    'api/dailies/table',
  ];
  const answers = {};
  for (const path of paths) answers[path] = await ask(ann, 'GET', path);

  // Copied while the race runs, which is how a crash would leave it.
  const db = new SQLite(file);
  db.pragma('page_size = 512');
  db.prepare('vacuum into ?').run(pathOf('db'));
  db.close();
  const facts = {
    writtenAt: world.core.wallClock.date().toISOString(),
    account: { name: ann.player.name, password: PASSWORD },
    guestToken: bob.token,
    ...{ matchIds, parked, live, answers },
  };
  writeFileSync(pathOf('json'), `${JSON.stringify(facts)}\n`);
});

// RELEASE_DIR is a built checkout to record in place of this one, and RELEASE the name of its commit.
it('records the release', { timeout: 300_000 }, async () => {
  const checkout = resolve(process.env.RELEASE_DIR ?? '.');
  const commit = () => execFileSync('git', ['-C', checkout, 'rev-parse', '--short=7', 'HEAD']);
  const release = new Release(process.env.RELEASE ?? String(commit()).trim());
  expect(release.isRecorded, 'A released fixture never changes').toBe(false);
  await recordRelease(checkout, release);
});
