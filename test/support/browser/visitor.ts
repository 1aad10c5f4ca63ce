import { chromium } from 'playwright-core';
import { inject } from 'vitest';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { keysLeft } from '../../../shared/games/maze/racer.ts';
import { courseOf } from '../../../shared/games/maze/rules.ts';
import { shortestRoute } from '../../../shared/games/maze/tour.ts';
import { movesAlong } from '../games/mazes.ts';
import { JsonClient } from '../server/json-client.ts';
import { chromiumPath } from '../services/programs.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

export const ARROW = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** Runs in the page. On a busy machine it stalls now and then, and the server would pause its game. */
function withoutHeartbeats() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    if (data.byteLength !== 1) send.call(this, data);
  };
}

/** Runs in the page. Drawing every frame would take most of the machine that all the tests share. */
function withFewerFrames() {
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 60);
  window.cancelAnimationFrame = (id) => clearTimeout(id);
}

/** Runs in the page, and skips the question that a link's first visitor is asked. */
function keepGeneratedName() {
  if (history.state === null) history.replaceState({ hasEntered: true }, '');
}

/** This list replaces Playwright's. The address bar's pages would cost each window a process. */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'MediaRouter'],
  ...['DestroyProfileOnBrowserClose', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'LensOverlay'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
  ...['SuppressFullscreenFromUnfocusedView', 'WebUIReloadButton'],
  ...['SpareRendererForSitePerProcess'],
];

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-background-networking',
      '--disable-gpu',
      '--disable-gpu-compositing',
      '--disable-software-rasterizer',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      '--host-resolver-rules=MAP lan.test 127.0.0.1',
    ],
  });
}

/** One person's browser. It uses a LAN name, because localhost would hide what needs HTTPS. */
export class Visitor {
  /** Script errors, content security violations and requests to any other host. */
  problems = [];

  static async arrive(browser, server, { isAskedName, ...options } = DESKTOP) {
    const visitor = new Visitor();
    visitor.home = server.url.replace('127.0.0.1', 'lan.test');
    visitor.context = await browser.newContext({
      colorScheme: 'dark',
      reducedMotion: 'reduce',
      ...options,
    });
    visitor.context.setDefaultTimeout(15_000);
    await visitor.context.addInitScript(withoutHeartbeats);
    if (inject('mode') === 'test') await visitor.context.addInitScript(withFewerFrames);
    if (!isAskedName) await visitor.context.addInitScript(keepGeneratedName);
    visitor.page = await visitor.openTab();
    return visitor;
  }

  async openTab() {
    const page = await this.context.newPage();
    page.on('pageerror', (error) => this.problems.push(error.stack));
    page.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) this.problems.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(this.home)) this.problems.push(request.url());
    });
    return page;
  }

  go(path = '') {
    return this.page.goto(new URL(path, this.home).href);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Slowly enough not to make a double tap with one on the same spot. */
  async tapAgain(name) {
    await this.button(name).waitFor();
    await this.page.waitForTimeout(600);
    await this.button(name).tap();
  }

  async see(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  name() {
    return this.page.locator('.me .name:visible').innerText();
  }

  /** Sets what the pickers would have remembered from an earlier visit. */
  async prefer(preferences) {
    await this.go();
    await this.page.evaluate((entries) => {
      for (const [name, value] of entries) localStorage.setItem(`gridhall.${name}`, value);
    }, Object.entries(preferences));
  }

  async pick(game, button = 'Play') {
    await this.go();
    const card = this.page.getByRole('listitem', { name: game });
    await card.getByRole('button', { name: button }).click();
    await this.page.waitForURL(/\/r\//);
  }

  stage(state) {
    return this.page.locator(`.stage.${state}`).waitFor();
  }

  /** The view that is on the screen. A canvas cannot be read, so this asks its element. */
  view() {
    return this.page.evaluate(() => document.querySelector('.stage').parentElement.shown.view);
  }

  async maze() {
    return mazeOf((await this.view()).chart);
  }

  /** The shortest way on from where the visitor's racer stands, through the keys left, to the exit. */
  async route() {
    const { view, seat } = await this.page.evaluate(
      () => document.querySelector('.stage').parentElement.shown,
    );
    const racer = view.racers[seat];
    const course = { ...courseOf(view), keys: keysLeft(view, racer) };
    return movesAlong(course.maze, shortestRoute(course, racer.at));
  }

  /** Walks until the exit is so many steps away. A busy server may drop moves, so it looks again. */
  async walkUntil(stepsLeft) {
    for (let route = await this.route(); route.length > stepsLeft; route = await this.route()) {
      await this.walk(route.slice(0, Math.min(8, route.length - stepsLeft)));
      await this.page.waitForFunction(() => {
        const { view, seat } = document.querySelector('.stage').parentElement.shown;
        return view.racers[seat].finishTick !== null || view.racers[seat].orders.length === 0;
      });
    }
  }

  /** In a maze's lobby, picks a mode by its picture and unfolds the options. */
  async pickPreset(name) {
    const preset = this.page.getByRole('group', { name: 'Mode' }).getByRole('button', { name });
    await preset.click();
    await preset.and(this.page.locator('[aria-pressed=true]')).waitFor();
    await this.page.locator('.more-options').evaluate((details) => (details.open = true));
  }

  stat(label) {
    return this.page.locator('.hud > div', { hasText: label }).locator('dd').innerText();
  }

  async press(...keys) {
    const { keyboard } = this.page;
    for (const key of keys) {
      // Waiting in between would let a busy machine hold an arrow down until it repeats.
      if (key.startsWith('Arrow')) await Promise.all([keyboard.down(key), keyboard.up(key)]);
      else await keyboard.press(key);
    }
  }

  /** Presses the arrow keys no faster than a racer takes them. */
  async walk(route) {
    for (const direction of route) {
      await this.press(ARROW[direction]);
      await this.page.waitForFunction(() => {
        const { view, state, seat } = document.querySelector('.stage').parentElement.shown;
        const racer = view.racers[seat];
        return racer.finishTick !== null || (racer.orders.length < 4 && state === 'running');
      });
    }
  }

  async sudokuDigits() {
    const texts = await this.page.getByRole('gridcell').allTextContents();
    return texts.map((text) => text.trim() || '.').join('');
  }

  /** The HTTP API, as this visitor's player, for setting a scene without playing it by hand. */
  async asScript(server) {
    await this.name();
    const client = new JsonClient(server.url);
    client.token = (await this.context.cookies())[0].value;
    client.player = (await client.get('api/session')).player;
    return client;
  }

  /** Opens a room, and waits in its lobby with a script in the second seat. */
  async host(server, game, mode, options) {
    await this.go();
    const code = await (await this.asScript(server)).createRoom(game, mode, options);
    await this.go(`r/${code}`);
    await this.button(/^Start/).waitFor();
    const rival = (await JsonClient.join(server.url, { name: 'Rival' })).connect(code);
    await this.see('Rival');
    return rival;
  }

  async giveUp() {
    await this.button('Pause').first().click();
    await this.button('Give up').click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: typeof name === 'string' });
  }

  width() {
    return this.page.evaluate(() => document.documentElement.scrollWidth);
  }

  scrolls() {
    return this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.body;
      return scrollWidth > innerWidth || scrollHeight > innerHeight;
    });
  }
}
