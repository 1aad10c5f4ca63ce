import puppeteer from 'puppeteer-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { ARROW } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { startServer } from '../../support/server/built-server.ts';
import { firefoxPath } from '../../support/services/programs.ts';

/** Every name leads to this machine, so nothing that Firefox does by itself can leave it. */
const OFFLINE = {
  'network.dns.forceResolve': '127.0.0.1',
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

describe.skipIf(!firefoxPath)('in Firefox', { timeout: 180_000 }, () => {
  it('a race against a bot is played from the home page to its result', async () => {
    const server = await startServer();
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefoxPath,
      extraPrefsFirefox: OFFLINE,
      defaultViewport: { width: 1280, height: 800 },
      timeout: 90_000,
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const click = (text, within = '') => page.locator(`${within} button::-p-text(${text})`).click();

    await page.goto(server.url.replace('127.0.0.1', 'lan.test'));
    await click('With friends', 'li[aria-label=Maze]');
    await click('Classic');
    await page.locator('summary::-p-text(Tangled)').click();
    await click('Custom');
    await page.waitForSelector('.setup input[type=number]');
    await click('Prim');
    await click('Hard', '.lobby-players');
    await page.waitForSelector('.players li:nth-child(2)');
    await click('Start race');
    const stage = await page.waitForSelector('.stage.running');
    const chart = await stage.evaluate(({ parentElement }) => parentElement.shown.view.chart);
    for (const direction of routeThrough(mazeOf(chart))) {
      await page.keyboard.press(ARROW[direction]);
      await page.waitForFunction(
        ({ parentElement }) => parentElement.shown.view.racers[0].orders.length < 4,
        {},
        stage,
      );
    }

    await page.waitForSelector('.podium');
    const seen = await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return {
        times: document.querySelector('.podium').innerText,
        colours: new Set(new Uint32Array(data.buffer)).size,
      };
    });
    expect(seen.times).toMatch(/\d:\d\d\.\d\d/);
    expect(seen.colours).toBeGreaterThan(4);
    expect(
      (await stage.evaluate(({ parentElement }) => parentElement.shown.view.racers[0])).finishTick,
    ).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });
});
