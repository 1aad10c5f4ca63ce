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

  it('a snake is steered into the wall', () =>
    play('Snake', 'idle', async () => {
      await webkit.press(' ');
      await expect.poll(stage).toMatch('running');
      await webkit.press(KEY.up);
      await expect.poll(async () => (await view()).snakes[0].crash?.[1]).toBe(-1);
      expect(await colours()).toBeGreaterThan(4);
    }));

  it('tetris drops a piece', () =>
    play('Tetris', 'running', async () => {
      await webkit.press(' ');
      await expect.poll(async () => (await view()).boards[0].placed).toBe(1);
      expect(await colours()).toBeGreaterThan(4);
    }));

  it('a maze is walked', () =>
    play('Maze', 'running', async () => {
      const at = async () => String((await view()).racers[0].at);
      for (const direction of routeThrough(mazeOf((await view()).chart)).slice(0, 3)) {
        const before = await at();
        await webkit.press(KEY[direction]);
        await expect.poll(at).not.toBe(before);
      }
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
