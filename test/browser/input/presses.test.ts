import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('in a browser', () => {
  const setting = useBrowser();

  it('a double click does not press what its first click brought up', async () => {
    const ann = await setting.visitor();
    await ann.pick('Maze');
    await ann.stage('running');
    const path = async () => (await ann.view()).racers[0].path;
    await ann.button(/Show path/).hover();
    await ann.page.mouse.down();
    await ann.page.mouse.up();
    await expect.poll(path).toBe('shown');
    await ann.button('Hide path').hover();
    await ann.page.mouse.down({ clickCount: 2 });
    await ann.page.mouse.up({ clickCount: 2 });
    await ann.button('Pause').click();
    await ann.stage('paused');
    expect(await path()).toBe('shown');
  });

  it('a tap on a snake’s board does not pause, and none reaches the result until the thumb rests', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.pick('Snake');
    await ann.button(/tap to start/).tap();
    await ann.stage('running');
    await ann.page.locator('canvas').tap();
    // The thumb is in the page, as a busy machine would make it rest between two real taps.
    await ann.page.evaluate(() => {
      const stage = document.querySelector('.stage');
      const tap = () => stage.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      window.thumb = setInterval(tap, 100);
    });
    await ann.stage('finished');
    const again = ann.button('Play again');
    await expect(again.tap({ timeout: 1500 })).rejects.toThrow('intercepts pointer events');
    await ann.page.evaluate(() => clearInterval(window.thumb));
    await again.tap();
    await ann.stage('running');
  });

  it('a host locks the room in a match, and the box shows only what the server has', async () => {
    const ann = await setting.visitor(PHONE);
    let [socket, isDown] = [undefined, false];
    await ann.page.routeWebSocket(/\/ws\/rooms\//, (route) => {
      socket = route;
      if (!isDown) route.connectToServer();
    });
    const rival = await ann.host(setting.server, 'sudoku', 'race');
    await ann.button('Start race').tap();
    await ann.button(/^Room /).tap();
    const lock = ann.page.getByLabel('Lock');
    await lock.tap();
    await rival.until('room', ({ locked }) => locked);
    await expect.poll(() => lock.isChecked()).toBe(true);

    isDown = true;
    await socket.close();
    await ann.see('Reconnecting…');
    await lock.tap();
    await ann.see('That was not sent.');
    expect(await lock.isChecked()).toBe(true);
  });

  it('a key that is taken from another command is reported, and listed with its new one', async () => {
    const ann = await setting.visitor();
    await ann.go('help/sudoku');
    await ann.button('Controls').click();
    await ann.button('Add a key for Down').click();
    await ann.press('h');
    await ann.see('H is no longer a key for Hint.');
    await ann.see('No key');
    await ann.button('Done').click();
    const keys = ann.page.locator('.key-list li', { hasText: 'Down' }).locator('kbd');
    await expect.poll(() => keys.allInnerTexts()).toEqual(['↓', 'S', 'H']);
  });
});
