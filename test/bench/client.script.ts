import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { opposite } from '../../shared/grid.ts';
import { useBrowser } from '../support/browser/setting.ts';
import { ARROW, DESKTOP } from '../support/browser/visitor.ts';
import { routeThrough } from '../support/games/mazes.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { frameCostsMs, framesToShow, weighScripts } from './browser-probes.ts';

const PRESSES = 6;
/** Long enough for a slow snake to take its turn, as only its next one shows. */
const PRESS_GAP_MS = 550;
const PLAY_GAP_MS = 220;
const WARM_UP_MS = 1000;
const TRACE_MS = 4000;
/** Applied to CPU time afterwards: Chromium's own throttle goes by the clock, so by the load too. */
const SLOWDOWN = 4;
const CIRCLE = [ARROW.up, ARROW.left, ARROW.down, ARROW.right];

/** `keys` gets a game ready and gives the keys to press in turn; each changes `own`. */
const MODES = {
  Snake: {
    keys: () => [ARROW.down, ARROW.right],
    own: ({ snakes: [snake] }) => snake.turns.at(-1) ?? snake.heading,
  },
  Tetris: {
    keys: () => [ARROW.left, ARROW.right],
    own: ({ boards }) => boards[0].piece.x,
  },
  Maze: {
    async keys(visitor) {
      const [way] = routeThrough(await visitor.maze());
      return [ARROW[way], ARROW[opposite(way)]];
    },
    own: ({ racers }) => racers[0].at,
  },
  Sudoku: {
    async keys(visitor) {
      const blank = (await visitor.sudokuDigits()).indexOf('.');
      await visitor.page.getByRole('gridcell').nth(blank).click();
      return ['1', '2'];
    },
    own: ({ sheet }) => JSON.stringify(sheet),
  },
};

const ARENA = { game: 'snake', mode: 'arena', seats: 32, options: { size: 'large' } };
const RACE = { game: 'maze', mode: 'race', seats: 40, options: { width: 200, height: 200 } };
const CROWDS = {
  '32 snakes': { ...ARENA, keys: () => CIRCLE },
  '200 × 200 maze, racing': {
    ...RACE,
    keys: async (visitor) => routeThrough(await visitor.maze()).map((way) => ARROW[way]),
  },
  '200 × 200 maze, watching': { ...RACE, watches: true, keys: () => ['Shift'] },
};

const setting = useBrowser();
const [games, crowds] = [{}, {}];
const round = (value) => Number(value.toFixed(1));
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

afterAll(() => [games, crowds].forEach((table) => console.table(table)));

it.each(Object.entries(MODES))('weighs and plays %s', async (name, game) => {
  // With its reduced motion nothing slides, so no change in the picture passes for the key's.
  const visitor = await setting.visitor();
  const { page } = visitor;
  const fetchedBytes = weighScripts(page);
  const fetchedKb = async () => round((await fetchedBytes()) / 1000);
  await visitor.go();
  await visitor.name();
  const home = await fetchedKb();

  const card = page.getByRole('listitem', { name });
  await card.getByRole('button', { name: 'Play' }).click();
  await visitor.stage(name === 'Snake' ? 'idle' : 'running');
  if (name === 'Snake') await visitor.press('Space');
  await visitor.stage('running');
  const keys = await game.keys(visitor);
  const frames = [];
  for (let press = 0; press < PRESSES; press++) {
    await sleep(PRESS_GAP_MS);
    frames.push(await framesToShow(page, keys[press % keys.length], game.own));
  }
  const alone = await fetchedKb();

  await visitor.pick(name, 'With friends');
  await page.locator('svg.qr path').waitFor();
  games[name] = {
    'home, KB': home,
    'playing, KB': alone,
    'with a lobby, KB': await fetchedKb(),
    'frames from key to picture': frames.join(' '),
  };
  expect(frames).toHaveLength(PRESSES);
});

it.each(Object.entries(CROWDS))('times the frames of %s', async (name, crowd) => {
  const client = await JsonClient.join(setting.server.url);
  const code = await client.createRoom(crowd.game, crowd.mode, crowd.options);
  const host = client.connect(code);
  await host.until('room');
  const visitor = await setting.visitor({ ...DESKTOP, reducedMotion: 'no-preference' });
  const { page } = visitor;
  await visitor.go(`r/${code}${crowd.watches ? '?watch=1' : ''}`);
  await host.until('room', ({ seats, watcherCount }) => seats.length + watcherCount === 2);
  for (let taken = host.last('room').seats.length; taken < crowd.seats; taken++) {
    host.send({ type: 'addBot', strength: 'hard' });
    await host.until('room', ({ seats }) => seats.length > taken);
  }
  host.send({ type: 'start' });
  await visitor.stage('running');

  const keys = await crowd.keys(visitor);
  let presses = 0;
  async function play(durationMs) {
    for (const endMs = Date.now() + durationMs; Date.now() < endMs; await sleep(PLAY_GAP_MS))
      await visitor.press(keys[presses++ % keys.length]);
  }
  await play(WARM_UP_MS);
  const costs = await frameCostsMs(setting.browser, page, () => play(TRACE_MS));
  host.send({ type: 'end' });
  await host.close();

  crowds[name] = {
    frames: costs.length,
    'median, ms': round(percentile(costs, 0.5)),
    'p95, ms': round(percentile(costs, 0.95)),
    [`p95 × ${SLOWDOWN}, ms`]: round(SLOWDOWN * percentile(costs, 0.95)),
  };
  expect(costs.length).toBeGreaterThan(0);
});
