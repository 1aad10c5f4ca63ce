import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('in a browser', () => {
  const setting = useBrowser();

  async function playing(game, options) {
    const visitor = await setting.visitor(options);
    await visitor.pick(game);
    if (game === 'Snake') await visitor.button(/tap to start/).click();
    await visitor.stage('running');
    return visitor;
  }

  describe('a name', () => {
    it.each(['<img src=x onerror=a()>', '王小明', 'مريم 12'])(
      '%s is shown as text, and leaves its row in order',
      async (name) => {
        const ann = await setting.visitor();
        await ann.go();
        await ann.page.locator('.me').click();
        await ann.page.getByRole('textbox', { name: /Shown in rooms/ }).fill(`  ${name} `);
        await ann.press('Enter');
        await expect.poll(() => ann.name()).toBe(name);
        await ann.pick('Maze', 'With friends');
        const row = ann.page.locator('.players li').first();
        const [nameBox, tagBox] = [
          await row.locator('.name').boundingBox(),
          await row.locator('.tag').first().boundingBox(),
        ];
        expect([await row.locator('.name').innerText(), nameBox.x < tagBox.x]).toEqual([
          name,
          true,
        ]);
      },
    );

    it('that is too long is refused, and stays in the field', async () => {
      const ann = await setting.visitor();
      await ann.go();
      await ann.page.locator('.me').click();
      const field = ann.page.getByRole('textbox', { name: /Shown in rooms/ });
      await field.fill('x'.repeat(30));
      await ann.press('Enter');
      await ann.see('1 to 24');
      expect(await field.inputValue()).toHaveLength(30);
    });
  });

  describe('a room', () => {
    it('is joined by a pasted link, and a wrong code says why', async () => {
      const code = await (await JsonClient.join(setting.server.url)).createRoom('maze', 'race');
      const ann = await setting.visitor();
      await ann.go();
      const field = ann.page.getByLabel('Join by code');
      await field.fill('k7m');
      await ann.press('Enter');
      await ann.see('6 letters and digits');
      await field.fill(` http://example.test/r/${code.toLowerCase()} `);
      await ann.press('Enter');
      await ann.button(`Join room ${code}`).click();
      await ann.button('I’m ready').waitFor();
      expect(ann.page.url()).toContain(code);
    });

    it('that is gone says so and offers a new one', async () => {
      const ann = await setting.visitor();
      await ann.go('r/ZZZZZZ');
      await ann.see('There is no such room');
      await ann.button('With friends').first().click();
      await ann.page.getByLabel('Invite link', { exact: true }).waitFor();
      expect(ann.page.url()).not.toContain('ZZZZZZ');
    });

    it('in a second tab replaces the first, which can take it back', async () => {
      const ann = await playing('Tetris');
      const second = await ann.openTab();
      await second.goto(ann.page.url());
      await ann.see('You are playing in another tab');
      await ann.button('Play here').click();
      await expect
        .poll(() => second.getByText('You are playing in another tab').isVisible())
        .toBe(true);
    });

    it('reloads a page from before an upgrade', async () => {
      const ann = await setting.visitor();
      await ann.go();
      await ann.page.evaluate(
        () => (document.querySelector('meta[name=gridhall-build]').content = 'old'),
      );
      await ann.page
        .getByRole('listitem', { name: 'Maze' })
        .getByRole('button', { name: 'With friends' })
        .click();
      await ann.page.getByLabel('Invite link', { exact: true }).waitFor();
      expect(await ann.page.locator('meta[name=gridhall-build]').getAttribute('content')).not.toBe(
        'old',
      );
    });
  });

  describe('a lone game', () => {
    it('pauses when the tab is hidden, is the same after a reload, and waits on the home page', async () => {
      const ann = await playing('Tetris');
      await ann.press('Space', 'Space');
      await ann.page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      });
      await ann.stage('paused');
      await ann.page.reload();
      await ann.button('Save and exit').click();
      await ann.page.getByRole('link', { name: 'Resume' }).click();
      await ann.stage('paused');
      expect((await ann.view()).boards[0].placed).toBe(2);
    });

    it('shows a move on the next frame, though the server hears nothing', async () => {
      const ann = await playing('Tetris');
      const columns = await ann.page.evaluate(async () => {
        WebSocket.prototype.send = () => {};
        const column = () =>
          document.querySelector('.stage').parentElement.shown.view.boards[0].piece.x;
        const before = column();
        for (const type of ['keydown', 'keyup'])
          window.dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft', key: 'Process' }));
        await new Promise(requestAnimationFrame);
        return [before, column()];
      });
      expect(columns[1]).toBe(columns[0] - 1);
    });

    it('sudoku counts a cell up and down by clicks, restarts, and shows the answer', async () => {
      const ann = await setting.visitor();
      await ann.prefer({ 'sudoku.click-to-count': 'on' });
      await ann.pick('Sudoku');
      await ann.stage('running');
      const givens = await ann.sudokuDigits();
      const blank = givens.indexOf('.');
      const digitIs = (digit) =>
        expect.poll(async () => (await ann.sudokuDigits())[blank]).toBe(digit);
      for (const [button, digit] of [
        ['left', '1'],
        ['right', '.'],
        ['right', '9'],
      ]) {
        await ann.page.getByRole('gridcell').nth(blank).click({ button });
        await digitIs(digit);
      }
      for (const action of ['Restart', 'Show answer']) {
        await ann.button(action).click();
        await ann.page.getByRole('dialog').getByRole('button', { name: action }).click();
        if (action === 'Restart') await digitIs('.');
      }
      await ann.see('Unranked, because you took help.');
      expect(await ann.page.locator('.sudoku-board .answer').count()).toBe(30);
    });
  });

  describe('on a phone', () => {
    const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

    it.each(['Snake', 'Tetris', 'Maze', 'Sudoku'])(
      '%s fits the screen with its buttons, either way up',
      async (game) => {
        const ann = await playing(game, PHONE);
        for (const { viewport } of [PHONE, SIDEWAYS]) {
          await ann.page.setViewportSize(viewport);
          const outside = () =>
            ann.page
              .locator('.pad-button:visible, .stage-board')
              .evaluateAll((elements) =>
                elements
                  .map((element) => element.getBoundingClientRect())
                  .filter(
                    (box) => box.bottom > innerHeight || box.right > innerWidth || box.height < 40,
                  ),
              );
          await expect.poll(outside).toEqual([]);
          await expect.poll(() => ann.scrolls()).toBe(false);
        }
        // A snake may have crashed by now.
        if (game === 'Snake') return;
        await ann.button('Pause').tap();
        const spill = (box) => [
          box.scrollWidth - box.clientWidth,
          box.scrollHeight - box.clientHeight,
        ];
        expect(await ann.page.locator('.paused .curtain').evaluate(spill)).toEqual([0, 0]);
      },
    );

    it('a double tap on a sudoku cell neither zooms nor selects its digit', async () => {
      const ann = await playing('Sudoku', PHONE);
      const cell = ann.page.locator('.sudoku-board .given').nth(20);
      const { x, y, width, height } = await cell.boundingBox();
      const touch = await ann.context.newCDPSession(ann.page);
      await touch.send('Input.synthesizeTapGesture', {
        x: x + width / 2,
        y: y + height / 2,
        tapCount: 2,
      });
      await cell.dblclick();
      const seen = await ann.page.evaluate(() => ({
        scale: visualViewport.scale,
        selection: String(getSelection()),
        pull: getComputedStyle(document.documentElement).overscrollBehaviorY,
      }));
      expect(seen).toEqual({ scale: 1, selection: '', pull: 'none' });
    });

    it('a swipe steers, without scrolling or zooming, on a canvas with a pixel for each of the screen’s', async () => {
      const ann = await playing('Snake', { ...PHONE, deviceScaleFactor: 2.625 });
      const touch = await ann.context.newCDPSession(ann.page);
      for (const [type, y] of [
        ['touchStart', 200],
        ['touchMove', 240],
        ['touchMove', 300],
        ['touchEnd'],
      ]) {
        await touch.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: y ? [{ x: 180, y }] : [],
        });
      }
      await expect.poll(async () => (await ann.view()).snakes[0].heading).toBe('down');
      const seen = await ann.page.locator('canvas').evaluate((canvas) => ({
        blur:
          Math.abs(parseFloat(getComputedStyle(canvas).width) * devicePixelRatio - canvas.width) >
          0.1,
        moved: [scrollY, visualViewport.scale],
      }));
      expect(seen).toEqual({ blur: false, moved: [0, 1] });
    });

    it.each(['', 'leaderboards', 'daily', 'account', 'help/maze', 'about', 'maze/algorithms'])(
      'the page /%s is no wider than the screen, in Chinese',
      async (path) => {
        const ann = await setting.visitor({ ...PHONE, locale: 'zh-CN' });
        await ann.go(path);
        await ann.page.locator('.me').waitFor();
        expect(await ann.page.locator('h1').innerText()).toMatch(/\p{Script=Han}/u);
        expect(await ann.width()).toBe(360);
      },
    );
  });

  it('follows the system’s theme until another is chosen, and remembers that', async () => {
    const ann = await setting.visitor({ colorScheme: 'light' });
    const background = () =>
      ann.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await ann.go('about');
    expect(await background()).toBe('rgb(245, 240, 228)');
    await ann.button('Switch theme').click();
    await ann.page.reload();
    expect(await background()).toBe('rgb(23, 22, 18)');
  });

  it('says when the server cannot be reached, and tries again', async () => {
    const ann = await setting.visitor();
    await ann.page.route('**/api/leaderboards', (route) => route.abort(), { times: 1 });
    await ann.go('leaderboards/maze-race-dfs-hard');
    await ann.see('The server cannot be reached');
    await ann.button('Try again').click();
    await ann.see('Nobody is on this board yet');
    expect(await ann.page.title()).toBe('Maze race · Leaderboards · Gridhall');
  });

  it('compares the algorithms by what each has carved', async () => {
    const ann = await setting.visitor({ reducedMotion: 'no-preference' });
    await ann.go('maze/algorithms');
    await ann.button('Skip to the end').click();
    const figures = async (name) =>
      (await ann.page.getByRole('region', { name }).locator('b').allInnerTexts()).map(Number);
    await expect.poll(async () => (await figures('Wilson'))[2]).toBeGreaterThanOrEqual(39);
    const [[corridorEnds], [primEnds]] = [await figures('Depth-first'), await figures('Prim')];
    expect(primEnds).toBeGreaterThan(1.5 * corridorEnds);
  });
});
