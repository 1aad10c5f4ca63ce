import AxeBuilder from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../../support/browser/visitor.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

const PUZZLE = '000000010400000000020000000000050407008000300001090000300400200050100000000806000';

describe.skipIf(!chromiumPath)("a strong sudoku player's tools", { timeout: 90_000 }, () => {
  const setting = useBrowser();
  const cellOf = ({ page }, cell) => page.getByRole('gridcell').nth(cell);
  const labelsOf = (ann, cells) =>
    Promise.all(cells.map((cell) => cellOf(ann, cell).getAttribute('aria-label')));
  const expectLabels = (ann, pattern, cells, expected) =>
    expect
      .poll(async () => (await labelsOf(ann, cells)).map((label) => pattern.test(label)))
      .toEqual(expected);

  async function open(device) {
    const ann = await setting.visitor(device);
    await ann.go();
    await ann.go(
      `r/${await (await ann.asScript(setting.server)).createRoom('sudoku', 'race', { puzzle: PUZZLE })}`,
    );
    await ann.button(/^Start/).click();
    await ann.stage('running');
    return ann;
  }

  it('mark and colour several cells by mouse and keys, and outlast a reload', async () => {
    const ann = await open(DESKTOP);
    expect([await ann.button('Print').count(), await ann.button('Corner').count()]).toEqual([0, 0]);
    await cellOf(ann, 0).hover();
    await ann.page.mouse.down();
    for (const cell of [1, 2]) await cellOf(ann, cell).hover();
    await ann.page.mouse.up();
    await cellOf(ann, 1).click({ modifiers: ['Control'] });
    await ann.press('7', 'Control+9');
    await expectLabels(ann, /Marks 7, Corner marks 9/, [0, 1, 2], [true, false, true]);
    await cellOf(ann, 9).click();
    await ann.press('Shift+KeyD', 'v', '3', '1', 'Control+z');
    await ann.page.reload();
    await ann.button('Go on').first().click();
    await expectLabels(ann, /Green/, [9, 10, 11], [true, true, false]);
    await expectLabels(ann, /Corner marks 9/, [0], [true]);
    expect((await new AxeBuilder({ page: ann.page }).analyze()).violations).toEqual([]);
  });

  it('are reached by a long press and More on a phone, where the checking can be turned off', async () => {
    const ann = await open(PHONE);
    await ann.button('4').tap();
    await expectLabels(ann, /Clash/, [0], [true]);
    await ann.button('More').tap();
    await ann.page.getByLabel('Corner marks and colours').tap();
    await ann.page.getByLabel('Show clashes').tap();
    await ann.button('Close').tap();
    await expectLabels(ann, /4 Entry/, [0], [true]);

    const touch = await ann.context.newCDPSession(ann.page);
    const { x, y, width } = await cellOf(ann, 2).boundingBox();
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
    });
    await ann.see('Tap more cells');
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await cellOf(ann, 20).tap();
    await ann.button('Colour').tap();
    await ann.button('Orange').tap();
    await expectLabels(ann, /Orange/, [0, 2, 20], [false, true, true]);
    expect(await ann.scrolls()).toBe(false);
  });

  it('include drills, answered by their pattern or by what they remove', async () => {
    const ann = await setting.visitor(PHONE);
    const dealt = async (act) => {
      const [response] = await Promise.all([ann.page.waitForResponse(/api\/drills/), act()]);
      return (await response.json()).drill.step;
    };
    const first = await dealt(() => ann.go('sudoku/practice?technique=x-wing'));
    const [last, ...corners] = first.candidates.map(({ cell }) => cell);
    for (const cell of corners) await cellOf(ann, cell).tap();
    await ann.button('Check').tap();
    await ann.see('there is more');
    await cellOf(ann, last).tap();
    await ann.press('Enter');
    await ann.see('Right.');
    expect([await ann.page.locator('.hint-drawing > *').count(), await ann.width()]).toEqual([
      expect.toSatisfy((count) => count > 4),
      360,
    ]);

    const second = await dealt(() => ann.tapAgain('Another'));
    await ann.button('What it removes').tap();
    for (const { cell, digit } of second.eliminated) {
      await cellOf(ann, cell).tap();
      await ann.button(String(digit)).tap();
    }
    expect((await new AxeBuilder({ page: ann.page }).analyze()).violations).toEqual([]);
    await ann.button('Check').tap();
    await ann.see('Right.');
  });
});
