import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../../support/browser/setting.ts';
import { PHONE } from '../../../support/browser/visitor.ts';
import { CHAIN, HIDDEN_SINGLE, NEARLY_DONE } from '../../../support/games/sudoku-puzzles.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

const cell = (visitor, index) => visitor.page.getByRole('gridcell').nth(index);
const count = (visitor, selector) => visitor.page.locator(selector).count();
const expectMarks = (visitor, index, digits) =>
  expect
    .poll(() =>
      cell(visitor, index)
        .locator('.sudoku-mark')
        .evaluateAll((marks) => marks.map((mark) => mark.dataset.digit).join('')),
    )
    .toBe(digits);
const expectDigits = (visitor, start) =>
  expect.poll(async () => (await visitor.sudokuDigits()).slice(0, start.length)).toBe(start);

async function enter(visitor, index, key) {
  await cell(visitor, index).click();
  await visitor.press(key);
}

describe.skipIf(!chromiumPath)('solving a sudoku', { timeout: 120_000 }, () => {
  const setting = useBrowser();

  async function openRoom({ givens }, { mode = 'race', screen } = {}) {
    const host = await setting.visitor(screen);
    await host.go();
    await host.name();
    const body = JSON.stringify({ game: 'sudoku', mode, options: { puzzle: givens } });
    const { code } = await host.page.evaluate(async (body) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch('api/rooms', { method: 'POST', headers, body })).json();
    }, body);
    await host.go(`r/${code}`);
    return host;
  }

  async function playAlone(puzzle, screen) {
    const ann = await openRoom(puzzle, { screen });
    await ann.button('Start race').click();
    await ann.stage('running');
    return ann;
  }

  async function playTogether(mode, startLabel) {
    const [ann, bob] = [await openRoom(NEARLY_DONE, { mode }), await setting.visitor()];
    await bob.page.goto(ann.page.url());
    const bobsName = await bob.name();
    await ann.see(bobsName);
    await ann.button(startLabel).click();
    await Promise.all([ann.stage('running'), bob.stage('running')]);
    return { ann, bob, bobsName };
  }

  it('marks, highlights, undoes and redoes, and keeps it all over a reload', async () => {
    const ann = await playAlone(HIDDEN_SINGLE);
    await ann.press('Shift+Digit5');
    await ann.button('Pencil').click();
    await ann.button('7').click();
    await ann.press('KeyN');
    await expectMarks(ann, 0, '57');

    // Shift with the number pad's 4, as Windows sends it with NumLock on.
    await cell(ann, 0).dispatchEvent('keydown', { code: 'Numpad4', key: 'ArrowLeft' });
    await expectMarks(ann, 0, '457');
    expect(await cell(ann, 0).getAttribute('aria-selected')).toBe('true');

    await enter(ann, 2, '5');
    await expectMarks(ann, 0, '47');
    expect([await count(ann, '.peer'), await count(ann, '.sudoku-cell.equal')]).toEqual([20, 2]);
    expect(await ann.button('5').innerText()).toContain('6 left');
    await ann.press('Control+z');
    await expectMarks(ann, 0, '457');
    await ann.press('Control+y');
    await expectDigits(ann, '.45');

    await ann.press('KeyP');
    await ann.button('Resume').waitFor();
    await ann.page.reload();
    await ann.button('Resume').click();
    await ann.stage('running');
    await ann.button('Undo').click();
    await expectMarks(ann, 0, '457');
  });

  it('gives a hint in three stages, and prints the grid alone', async () => {
    const ann = await playAlone(HIDDEN_SINGLE);
    await ann.button('Hint').click();
    await ann.see('Start by looking at the top middle box');
    expect([await count(ann, '.hint-house'), await count(ann, '.hint-ray')]).toEqual([1, 0]);
    await ann.button('Explain').click();
    await ann.see('Only one place for 2');
    expect(await count(ann, '.hint-ray')).toBe(2);
    await ann.button('Place 2 in A4').click();
    await expectDigits(ann, '.4.21');
    await ann.press('KeyH');
    await ann.button('Explain').waitFor();
    await ann.press('Escape');
    await expect.poll(() => count(ann, '.sudoku-hint')).toBe(0);
    expect([await ann.stat('Hints'), await count(ann, '.stage.running')]).toEqual(['2', 1]);

    await ann.page.evaluate(() => (window.print = () => (document.body.dataset.printed = 'yes')));
    await ann.button('More').click();
    await ann.button('Print').click();
    await ann.page.emulateMedia({ media: 'print' });
    const shown = ['[data-printed]', '[role=gridcell]:visible', 'button:visible'];
    expect(await Promise.all(shown.map((selector) => count(ann, selector)))).toEqual([1, 81, 0]);
  });

  it('fits a chain’s hint on a phone either way up, and reaches the setting there', async () => {
    const ann = await playAlone(CHAIN, PHONE);
    const cutOff = () =>
      ann.page
        .locator('.stage :is(button, .sudoku-frame, .hint-words):visible')
        .evaluateAll((all) =>
          all.flatMap((element) => {
            const { bottom, right } = element.getBoundingClientRect();
            const scrolls =
              element.matches('.hint-words') && element.scrollHeight > element.clientHeight;
            return scrolls || bottom > innerHeight || right > innerWidth ? element.className : [];
          }),
        );
    for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
      await ann.page.setViewportSize(viewport);
      for (const name of ['Hint', 'Explain', 'Remove 8 from E8', 'Undo']) {
        await ann.button(name).waitFor();
        expect([await cutOff(), await ann.scrolls()]).toEqual([[], false]);
        await ann.tapAgain(name);
      }
    }
    await ann.button('More').tap();
    await ann.page.getByRole('dialog').getByLabel('Click to count up').tap();
    await ann.button('Close').tap();
    await cell(ann, 0).tap();
    await expectDigits(ann, '18');
  });

  it('names no level for a puzzle of one’s own, and drops it when a level is chosen', async () => {
    const ann = await playAlone(NEARLY_DONE);
    const details = () => ann.page.locator('.stage-bar p').innerText();
    expect(await details()).toBe('Own puzzle');
    expect(await ann.button('Standard').getAttribute('aria-pressed')).toBe('false');
    await ann.button('Start again').waitFor();
    await ann.button('Standard').click();
    await ann.button('New puzzle').click();
    await expect.poll(details).toBe('Standard');
    await expect.poll(() => ann.stat('Cells left')).toBe('30');
  });

  it('races two browsers on private copies, without hints', async () => {
    const { ann, bob } = await playTogether('race', 'Start race');
    await enter(ann, 0, '1');
    await expect.poll(() => bob.page.locator('.figure').allInnerTexts()).toEqual(['2', '3']);
    await expectDigits(bob, '...');
    expect(await bob.button('Hint').count()).toBe(0);
    for (const index of [1, 2]) await enter(ann, index, `${index + 1}`);
    await bob.see('The race closes in');
    for (const index of [0, 1, 2]) await enter(bob, index, `${index + 1}`);
    await Promise.all([ann.see('You won'), bob.see('You came 2nd')]);
  });

  it('keeps an own puzzle for co-op, in which a phone can chat, and ends it without a podium', async () => {
    const [ann, bob] = [await openRoom(NEARLY_DONE), await setting.visitor(PHONE)];
    await bob.page.goto(ann.page.url());
    await ann.button('Co-op').click();
    await ann.button('Start').click();
    await bob.stage('running');
    expect(await bob.sudokuDigits()).toBe(NEARLY_DONE.givens);
    const topOf = async (name) => (await ann.button(name).boundingBox()).y;
    expect(await topOf('Fill marks')).toBe(await topOf('9'));

    await ann.page.getByLabel('Message the room').fill('Top row');
    await ann.press('Enter');
    await bob.button('Chat, with new messages').tap();
    await bob.see('Top row');
    await bob.button('Close').tap();
    await bob.button('Chat').waitFor();
    await bob.page.setViewportSize({ width: 640, height: 360 });
    await bob.see(await ann.page.locator('.live-standings .you .name').innerText());

    await ann.button('End match').click();
    await ann.page.getByRole('dialog').getByRole('button', { name: 'End match' }).click();
    await bob.see('Not finished');
    expect(await count(bob, '.podium')).toBe(0);
  });

  it('shares one grid between two browsers, with cursors, authors and the finish', async () => {
    const { ann, bob, bobsName } = await playTogether('coop', 'Start');
    await enter(ann, 0, '9');
    await enter(bob, 1, '2');
    await expectDigits(ann, '92.');
    expect(await cell(ann, 1).getAttribute('aria-label')).toBe(
      `A2: 2 No clash, Placed by ${bobsName}, ${bobsName} is here`,
    );
    expect(await cell(ann, 1).locator('.avatar:visible').count()).toBe(2);
    await ann.button('Undo').click();
    await expectDigits(bob, '.2.');
    await enter(ann, 0, '1');
    await enter(bob, 2, '3');
    await Promise.all([ann.see('You did it together'), bob.see('You did it together')]);
  });
});
