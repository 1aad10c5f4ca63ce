import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('moving between pages', () => {
  const setting = useBrowser();

  it('starts a new one at its top, and Back and reload return to the same place', async () => {
    const ann = await setting.visitor(PHONE);
    const { page } = ann;
    const top = () => page.evaluate(() => scrollY);
    await ann.go('help/maze');
    const link = ann.link('Compare the maze algorithms');
    await link.evaluate((element) => element.scrollIntoView());
    const place = await top();
    expect(place).toBeGreaterThan(100);

    await link.tap();
    await ann.see('Wilson');
    await expect
      .poll(async () => [await top(), await page.title()])
      .toEqual([0, 'Compare the maze algorithms · Gridhall']);
    await page.goBack();
    await expect
      .poll(async () => [await top(), await page.title()])
      .toEqual([place, 'How to play · Gridhall']);
    await page.reload();
    await expect.poll(top).toBe(place);
  });

  it('by keyboard, announces the new page and goes on from its start, but stays on a tab', async () => {
    const ann = await setting.visitor();
    const focused = () =>
      ann.page.evaluate(() => {
        const { activeElement } = document;
        return [activeElement.textContent.trim(), getComputedStyle(activeElement).outlineWidth];
      });
    await ann.go();
    await ann.link('Help').press('Enter');
    await expect.poll(async () => (await focused())[0]).toBe('How to play · Gridhall');
    await ann.press('Tab', 'Tab', 'Enter');
    await ann.see('Hard drop');
    expect(await focused()).toEqual(['Tetris', '2px']);
  });
});
