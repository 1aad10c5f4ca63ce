import { describe, expect, it } from 'vitest';
import { tetrisBot } from '../../../../server/games/tetris/bot.ts';
import { RULESETS } from '../../../../shared/games/tetris/rulesets.ts';
import { useBrowser } from '../../../support/browser/setting.ts';
import { PHONE } from '../../../support/browser/visitor.ts';
import { randomFrom } from '../../../support/games/matches.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  cw: 'x',
  ccw: 'z',
  flip: 'a',
  hold: 'c',
  hardDrop: 'Space',
};

/** Beyond the previews. A client that is level with the server holds ten. */
const SPARE_PIECES = 6;

describe.skipIf(!chromiumPath)('tetris in Chromium', () => {
  const setting = useBrowser();

  async function playAlone(mode) {
    const visitor = await setting.visitor();
    await visitor.pick('Tetris');
    await visitor.button(mode).click();
    await visitor.button('New game').click();
    await visitor.see(`Tetris ${mode.toLowerCase()}`);
    await expect.poll(async () => (await visitor.view()).ruleset).toBe(mode.toLowerCase());
    await visitor.stage('running');
    return visitor;
  }

  const boardOf = async (visitor, seat = 0) => (await visitor.view()).boards[seat];

  /** Presses the keys that the strongest bot would, in the first seat. */
  async function playUntil(visitor, isEnough) {
    const random = randomFrom('keys');
    for (let view = await visitor.view(); !isEnough(view.boards[0]); view = await visitor.view()) {
      const { inputs } = tetrisBot.think({ view, seat: 0, tick: 0, strength: 'hard', random });
      await visitor.press(...inputs.map(({ input }) => KEYS[input.action]));
      // Any faster, and it would outrun the pieces that the client has been sent.
      await visitor.page.waitForFunction(
        (least) =>
          document.querySelector('.stage').parentElement.shown.view.boards[0].queue.length >= least,
        RULESETS[view.ruleset].previews + SPARE_PIECES,
      );
    }
  }

  it('two players, by keys and by touch, play a versus match to its end', async () => {
    const [ann, bob] = [await setting.visitor(), await setting.visitor(PHONE)];
    await ann.pick('Tetris', 'With friends');
    await bob.page.goto(ann.page.url());
    await bob.button('I’m ready').click();
    await ann.button('Start').click();
    await Promise.all([ann.stage('running'), bob.stage('running')]);

    await playUntil(ann, ({ attack }) => attack > 0);
    expect(await ann.page.locator('.clear-name').innerText()).toMatch(/Double|Triple|Quad|clear/);
    await bob.see(/\d+ incoming/);
    await bob.page.locator('.rival').tap();
    await bob.see('Picked');
    expect([await ann.scrolls(), await bob.scrolls()]).toEqual([false, false]);

    const topOut = async () => {
      while ((await boardOf(bob, 1)).piece) await bob.page.touchscreen.tap(280, 600);
    };
    await topOut();
    await ann.see('takes the round');
    expect((await boardOf(ann, 1)).stack.at(-1)).toMatch(/^G*\.G*$/);
    await bob.see('Round 2');
    await expect.poll(async () => (await boardOf(bob, 1)).piece).not.toBe(null);
    await topOut();
    await ann.see('You won');
    await ann.see('pieces a second');
    await bob.see('You came 2nd');
  });

  it('a sprint restarts at a key, and shows its splits against the best run', async () => {
    const ann = await playAlone('Sprint');
    await playUntil(ann, ({ piece }) => !piece);
    await ann.see('Congratulations!');
    const firstSplit = await ann.page.locator('.splits li b').first().innerText();
    await ann.press('r');
    await ann.see('Against your best');
    expect(await ann.page.locator('.splits li').first().innerText()).toContain(firstSplit);
    await ann.stage('running');
    await playUntil(ann, ({ placed }) => placed > 0);
    await ann.press('r');
    await expect.poll(async () => (await boardOf(ann)).placed).toBe(0);
    await ann.stage('running');
    await playUntil(ann, ({ lines }) => lines >= 10);
    await ann.see(/^[+−]\d+\.\d\d$/);
  });

  it('handling and keys are set, tried on their own board and kept; a gamepad plays', async () => {
    const ann = await playAlone('Marathon');
    const { page } = ann;
    const practicePreviews = () =>
      page
        .locator('.practice-board .well-next .preview')
        .evaluateAll((previews) => previews.map(({ ariaLabel }) => ariaLabel).join(''));
    await ann.button('Controls').click();
    await page.getByLabel('ARR').fill('0');
    await ann.button('Add a key for Hard drop').click();
    await ann.press('ControlLeft');
    await ann.button('Remove Space from Hard drop').click();
    const before = await practicePreviews();
    await ann.press('Space', 'ControlLeft');
    // One piece was dropped, so the previews have moved up by one.
    await expect.poll(practicePreviews).toMatch(new RegExp(`^${before.slice(1)}.$`));
    expect([before.length, (await boardOf(ann)).placed]).toEqual([5, 0]);
    await ann.button('Done').click();

    await page.addInitScript(() => {
      window.pad = { buttons: [], axes: [0, 0] };
      navigator.getGamepads = () => [null, window.pad];
    });
    await page.reload();
    await ann.button('Resume').click();
    await ann.stage('running');
    await ann.press('Space', 'ControlLeft');
    await page.evaluate(() => (window.pad.axes[0] = -1));
    await expect.poll(async () => (await boardOf(ann)).piece.x).toBe(0);
    // With DAS charged and ARR at 0, the next piece is at the wall as soon as it is there at all.
    await ann.press('ControlLeft');
    expect(await boardOf(ann)).toMatchObject({ placed: 2, piece: { x: 0 } });
  });
});
