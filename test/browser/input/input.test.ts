import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { Visitor } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

// One match serves all of these, to wait for one countdown only.
describe.skipIf(!chromiumPath)('in a tetris match with company', () => {
  const setting = useBrowser();
  let ann, rival, socket;
  const board = async (seat = 0) => (await ann.view()).boards[seat];

  beforeAll(async () => {
    const shortWindow = { viewport: { width: 1000, height: 500 } };
    ann = await Visitor.arrive(setting.browser, setting.server, shortWindow);
    await ann.page.routeWebSocket(/\/ws\/rooms\//, (route) => {
      socket = route;
      route.connectToServer();
    });
    rival = await ann.host(setting.server, 'tetris', 'versus');
    await ann.button('Start').click();
    await ann.stage('running');
  });
  afterAll(() => expect(ann.problems).toEqual([]));

  it.each([
    ['on AZERTY', 'w', 'W'],
    ['on QWERTZ with Caps Lock', 'Y', 'Y'],
    ['with an input method', 'Process', expect.stringMatching(/^[A-Z]$/)],
  ])('a key goes by its position and has the right label, %s', async (_, key, label) => {
    const keyboard = await ann.context.newCDPSession(ann.page);
    const { turns } = (await board()).piece;
    for (const type of ['keyDown', 'keyUp'])
      await keyboard.send('Input.dispatchKeyEvent', { type, code: 'KeyZ', key });
    await expect.poll(async () => (await board()).piece.turns).toBe((turns + 3) % 4);
    const row = ann.page.locator('.key-list li', { hasText: 'Turn left' });
    await expect.poll(() => row.locator('kbd').textContent()).toEqual(label);
  });

  it('a held key is let go when the window loses the focus', async () => {
    const heldButtons = () => ann.page.locator('.pad-button.held').count();
    await ann.page.keyboard.down('ArrowLeft');
    await expect.poll(heldButtons).toBe(1);
    await ann.page.evaluate(() => dispatchEvent(new Event('blur')));
    await expect.poll(heldButtons).toBe(0);
    await ann.page.keyboard.up('ArrowLeft');
  });

  it('arrows and Space scroll nothing, and move nothing from the chat', async () => {
    const { placed } = await board();
    await ann.page.evaluate(() => {
      window.unclaimed = [];
      addEventListener(
        'keydown',
        (event) => event.defaultPrevented || window.unclaimed.push(event.code),
      );
    });
    await ann.press('ArrowUp', 'ArrowDown', 'Space');
    await expect.poll(async () => (await board()).placed).toBeGreaterThan(placed);
    expect(await ann.page.evaluate(() => [scrollY, window.unclaimed])).toEqual([0, []]);

    const { x, turns } = (await board()).piece;
    await ann.press('Enter', 'z', 'Space', 'c', 'ArrowLeft', 'Enter');
    expect((await rival.until('chat')).text).toBe('z c');
    expect(await board()).toMatchObject({ hold: null, piece: { x, turns } });
  });

  it('a phone that was locked is back as soon as it wakes, and the match has gone on', async () => {
    // A locked phone loses its socket and runs no timers, so no retry can bring this one back.
    await ann.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      window.setTimeout = () => 0;
    });
    await socket.close();
    await ann.see('Reconnecting…');
    const { placed } = await board(1);
    rival.send({ type: 'input', input: { action: 'hardDrop' } });
    await rival.until('view', ({ view }) => view.boards[1].placed > placed);

    await ann.page.evaluate(() => {
      delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect.poll(async () => (await board(1)).placed).toBeGreaterThan(placed);
    await ann.stage('running');
  });
});
