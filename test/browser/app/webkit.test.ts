import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { KEY, launchWebKit } from '../../support/browser/webkit.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { BuiltServer } from '../../support/server/built-server.ts';
import { webkitPath } from '../../support/services/programs.ts';

describe.skipIf(!webkitPath)('in WebKit', () => {
  let server, webkit;
  beforeAll(async () => {
    server = await BuiltServer.start();
    webkit = await launchWebKit();
  });
  afterAll(() => Promise.all([webkit?.close(), server.remove()]));

  const view = () =>
    webkit.evaluate(() => document.querySelector('.stage').parentElement.shown.view);
  const stage = () => webkit.evaluate(() => document.querySelector('.stage')?.className ?? '');
  const colours = () =>
    webkit.evaluate(() => {
      const canvas = document.querySelector('.stage canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });

  /** Plays a game alone from the home page, and fails on any script error meanwhile. */
  async function play(game, firstState, moves) {
    await webkit.go(server.url);
    await webkit.evaluate(() => {
      window.errors = [];
      window.onerror = (message) => window.errors.push(message);
      window.onunhandledrejection = ({ reason }) => window.errors.push(String(reason));
    });
    await webkit.click(`//li[@aria-label="${game}"]//button[normalize-space()="Play"]`);
    await expect.poll(stage).toMatch(firstState);
    await moves();
    expect(await webkit.evaluate(() => window.errors)).toEqual([]);
  }

  /** A lone match pauses itself when a busy machine stalls, so this resumes it before each press. */
  const pressing = (key, read) =>
    expect.poll(
      async () => {
        await webkit.evaluate(() =>
          [...document.querySelectorAll('button')]
            .find(({ innerText }) => innerText.trim() === 'Resume')
            ?.click(),
        );
        await webkit.press(key);
        return read(await view());
      },
      { timeout: 30_000 },
    );

  it('a snake is steered into the wall', () =>
    play('Snake', 'idle', async () => {
      await webkit.press(' ');
      await pressing(KEY.up, ({ snakes }) => snakes[0].crash?.[1]).toBe(-1);
      expect(await colours()).toBeGreaterThan(4);
    }));

  it('tetris drops its pieces', () =>
    play('Tetris', 'running', async () => {
      // Sooner than they could fall by themselves.
      await pressing(' ', ({ boards }) => boards[0].placed).toBeGreaterThan(2);
      expect(await colours()).toBeGreaterThan(4);
    }));

  it('a racer sets off through a maze', () =>
    play('Maze', 'running', async () => {
      const {
        chart,
        racers: [start],
      } = await view();
      const [direction] = routeThrough(mazeOf(chart));
      await pressing(KEY[direction], ({ racers }) => racers[0].at).not.toEqual(start.at);
      expect(await colours()).toBeGreaterThan(4);
    }));

  it('sudoku takes a digit', () =>
    play('Sudoku', 'running', async () => {
      const blank = (await view()).givens.indexOf('.');
      await webkit.click(`(//*[@role="gridcell"])[${blank + 1}]`);
      await webkit.press('5');
      const cells = () =>
        webkit.evaluate(() =>
          [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent.trim()),
        );
      await expect.poll(async () => (await cells())[blank]).toBe('5');
    }));
});
