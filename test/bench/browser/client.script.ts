import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { opposite } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { ARROW, PHONE } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { startServer } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { BUILDS } from '../builds.ts';
import { mediansOf } from '../measure.ts';
import { exposeScenes, framesToShow, timeColdLoad, weighScripts } from './probes.ts';

const PRESSES = 6;
/** Long enough for a slow snake to take its turn, as only its next one shows. */
const PRESS_GAP_MS = 550;
const LOADS = 7;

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

const setting = useBrowser();
const [games, loads] = [{}, {}];
const round = (value) => Number(value.toFixed(1));

afterAll(() => [games, loads].forEach((table) => console.table(table)));

describe.each(Object.keys(BUILDS))('%s', (build) => {
  it.each(Object.entries(MODES))('weighs and plays %s', async (name, game) => {
    // With its reduced motion nothing slides, so no change in the picture passes for the key's.
    const visitor = await setting.visitor(undefined, await startServer({}, BUILDS[build]));
    const { page } = visitor;
    if (build === 'baseline') await exposeScenes(page);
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
    games[`${name}, ${build}`] = {
      'home, KB': home,
      'playing, KB': alone,
      'with a lobby, KB': await fetchedKb(),
      'frames from key to picture': frames.join(' '),
    };
    expect(frames).toHaveLength(PRESSES);
  });
});

it.each(['en-US', 'zh-CN'])(
  'follows an invite link in %s',
  { timeout: 300_000 },
  async (locale) => {
    const runs = [];
    for (const [build, options] of Object.entries(BUILDS)) {
      const server = await startServer({ RATE_LIMIT: 'off' }, options);
      const host = await JsonClient.join(server.url);
      const code = await host.createRoom('maze', 'race');
      await host.connect(code).until('room');
      runs.push({ build, server, code, figures: [] });
    }
    for (const _ of range(LOADS)) {
      for (const { server, code, figures } of runs) {
        const visitor = await setting.visitor({ ...PHONE, locale, isAskedName: true }, server);
        // A newcomer is asked for a name. An earlier build has the lobby instead.
        figures.push(await timeColdLoad(visitor, `r/${code}`, '.name-prompt input, .lobby'));
        await visitor.context.close();
      }
    }
    for (const { build, figures } of runs) loads[`${locale}, ${build}`] = mediansOf(figures);
    expect(loads[`${locale}, now`].seconds).toBeLessThan(loads[`${locale}, baseline`].seconds);
  },
);
