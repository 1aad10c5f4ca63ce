import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

/** As a browser's translator does, it swaps text for `<font>` elements wherever it is allowed to. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentNode }) => data.trim() && parentNode.translate))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
}

const fillOf = (element) => element.evaluate((shown) => getComputedStyle(shown).backgroundColor);

describe.skipIf(!chromiumPath)('in a browser', () => {
  const setting = useBrowser();

  it('a translated page stays live, and under forced colours what is chosen stands out', async () => {
    const ann = await setting.visitor({ forcedColors: 'active' });
    await ann.pick('Sudoku');
    await ann.stage('running');
    await ann.page.evaluate(translatePage);
    const ones = ann.button('1');
    const [time, digits] = [await ann.stat('Time'), await ann.sudokuDigits()];
    await ann.press('1');
    await expect.poll(() => ann.sudokuDigits()).toBe(digits.replace('.', '1'));
    await expect.poll(() => ann.stat('Time')).not.toBe(time);
    expect(await ones.innerText()).toContain(await ones.getAttribute('aria-description'));

    await ann.press('n');
    const chosen = ann.page.locator('.stage [aria-pressed=true]');
    await expect.poll(() => chosen.count()).toBe(2);
    const other = await fillOf(ann.page.locator('.picker [aria-pressed=false]').first());
    for (const element of await chosen.all()) {
      expect([other, await fillOf(ones)]).not.toContain(await fillOf(element));
    }
  });

  it('a lobby fits a phone with large text, reached by a link at the end of a sentence', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.host(setting.server, 'maze', 'race', { width: 200, height: 200 });
    // A phone enlarges text by zooming the page, here to 150%.
    await ann.page.setViewportSize({ width: 240, height: 427 });
    await ann.page.goto(`${ann.page.url()}。`);
    await ann.see('Rival');
    const { x, width } = await ann.button('Start race').boundingBox();
    expect([await ann.width(), x + width <= 240]).toEqual([240, true]);
  });

  it('a size of 200 can be read, and the pause panel holds its words over a thin maze', async () => {
    const ann = await setting.visitor();
    await ann.go();
    const script = await ann.asScript(setting.server);
    await ann.go(`r/${await script.createRoom('maze', 'race', { width: 3, height: 50 })}`);
    await ann.button('Start race').click();
    await ann.stage('running');
    await ann.press('p');
    await ann.stage('paused');
    await ann.page.getByText('More options').click();
    await ann.page.getByLabel('Height').fill('200');
    const spills = (element) => element.scrollWidth > element.clientWidth;
    expect(await ann.page.getByLabel('Height').evaluate(spills)).toBe(false);
    expect(await ann.page.locator('.curtain').evaluate(spills)).toBe(false);
  });
});
