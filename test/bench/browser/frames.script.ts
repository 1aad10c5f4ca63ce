import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { ARROW, DESKTOP } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { startServer } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { BUILDS } from '../builds.ts';
import { exposeScenes, frameCostsMs } from './probes.ts';

const PLAY_GAP_MS = 220;
const WARM_UP_MS = 3000;
const TRACE_MS = 6000;
/** Applied to CPU time afterwards: Chromium's own throttle goes by the clock, so by the load too. */
const SLOWDOWN = 4;
const CIRCLE = [ARROW.up, ARROW.left, ARROW.down, ARROW.right];

const RACE = { game: 'maze', mode: 'race', seats: 40, options: { width: 200, height: 200 } };
const ARENA = { game: 'snake', mode: 'arena', seats: 32, options: { size: 'large' } };
const TREASURE = { game: 'maze', mode: 'treasure', seats: 40, isNew: true };
const VERSUS = { game: 'tetris', mode: 'versus', seats: 40, isNew: true };
const WATCHING = { watches: true, keys: () => ['Shift'] };

/** The baseline may not have those that are new. A page that watches is a big screen. */
const CROWDS = {
  '32 snakes': { ...ARENA, keys: () => CIRCLE },
  '200 × 200 maze, racing': {
    ...RACE,
    keys: async (visitor) => routeThrough(await visitor.maze()).map((way) => ARROW[way]),
  },
  '200 × 200 maze, watching': { ...RACE, ...WATCHING },
  'treasure, racing': { ...TREASURE, keys: () => CIRCLE },
  'treasure, watching': { ...TREASURE, ...WATCHING },
  'versus, playing': { ...VERSUS, keys: () => [ARROW.left, ARROW.up, ARROW.right] },
  'versus, watching': { ...VERSUS, ...WATCHING },
};

const setting = useBrowser();
const table = {};
const round = (value) => Number(value.toFixed(1));
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

afterAll(() => console.table(table));

const runs = Object.entries(CROWDS).flatMap(([name, crowd]) =>
  (crowd.isNew ? ['now'] : Object.keys(BUILDS)).map((build) => [name, build, crowd]),
);

it.each(runs)('times the frames of %s, %s', async (name, build, crowd) => {
  const server = await startServer({ RATE_LIMIT: 'off' }, BUILDS[build]);
  const client = await JsonClient.join(server.url);
  const code = await client.createRoom(crowd.game, crowd.mode, crowd.options);
  const host = client.connect(code, '&format=binary');
  await host.until('room');
  const visitor = await setting.visitor({ ...DESKTOP, reducedMotion: 'no-preference' }, server);
  if (build === 'baseline') await exposeScenes(visitor.page);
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
  const costs = await frameCostsMs(setting.browser, visitor.page, () => play(TRACE_MS));

  table[`${name}, ${build}`] = {
    frames: costs.length,
    'median, ms': round(percentile(costs, 0.5)),
    'p95, ms': round(percentile(costs, 0.95)),
    [`p95 × ${SLOWDOWN}, ms`]: round(SLOWDOWN * percentile(costs, 0.95)),
    [`p99 × ${SLOWDOWN}, ms`]: round(SLOWDOWN * percentile(costs, 0.99)),
  };
  expect(costs.length).toBeGreaterThan(0);
});
