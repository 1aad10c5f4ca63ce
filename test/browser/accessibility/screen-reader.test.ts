import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('by what a screen reader is given, and the keyboard', () => {
  const setting = useBrowser();
  const said = (visitor) => visitor.page.locator('.narration').textContent();
  const focused = (visitor) =>
    visitor.page.evaluate(
      () => `${document.activeElement.role} ${document.activeElement.ariaLabel}`,
    );

  it('a maze is solved', async () => {
    const ann = await setting.visitor();
    await ann.prefer({ 'maze.race.size': 'easy', 'maze.race.algorithm': 'prim' });
    await ann.pick('Maze');
    await ann.stage('running');
    await expect.poll(() => focused(ann)).toMatch(/^application The maze. The exit is at row 20/);
    expect(await said(ann)).toMatch(/^Open: (Right|Down|Right, Down). Row 1, column 1.$/);
    await ann.press('h');
    await expect.poll(() => said(ann)).toContain('Path: ');
    for (let words = await said(ann); words; words = await said(ann)) {
      const [, way, open] = /^Path: (\w+)\. Open: (.*?)\./.exec(words);
      expect(open).toContain(way);
      await ann.press(`Arrow${way}`);
      await ann.page.waitForFunction((last) => {
        const now = document.querySelector('.narration').textContent;
        return now ? now !== last : document.querySelector('.result') !== null;
      }, words);
    }
    await ann.see('Congratulations!');
  });

  it('a sudoku cell is named when it is reached, and again when it changes', async () => {
    const ann = await setting.visitor();
    await ann.pick('Sudoku');
    await ann.stage('running');
    await expect.poll(() => focused(ann)).toMatch(/^gridcell \w+: Empty$/);
    const [, cell] = /(\w+):/.exec(await focused(ann));
    await ann.press('Shift+Digit4', 'Digit5');
    await expect.poll(() => said(ann)).toMatch(new RegExp(`^${cell}: 5 (No clash|Clash)$`));
    await ann.press('ArrowDown', 'Control+z');
    expect(await focused(ann)).not.toContain(cell);
    await expect.poll(() => said(ann)).toMatch(new RegExp(`^${cell}: Empty`));
  });
});
