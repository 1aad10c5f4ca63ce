import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('an unfinished game', { timeout: 120_000 }, () => {
  const setting = useBrowser();

  async function workOnSudoku(screen) {
    const ann = await setting.visitor(screen);
    await ann.pick('Sudoku');
    await ann.stage('running');
    await ann.press('7');
    await expect.poll(() => ann.stat('Cells left')).toBe('29');
    return ann;
  }
  const inDialog = (visitor, title, name) =>
    visitor.page.getByRole('dialog', { name: title }).getByRole('button', { name });

  it('is kept beside newer ones, and at the limit its player chooses which to end', async () => {
    const ann = await workOnSudoku();
    const first = ann.page.url();
    const exitAndPlay = async () => {
      await ann.button('Save and exit').click();
      const card = ann.page.getByRole('listitem', { name: 'Sudoku' });
      await card.getByRole('button', { name: 'Play' }).click();
    };
    for (let games = 1; games < 10; games++) {
      await exitAndPlay();
      await ann.stage('running');
      await ann.press('7');
      await expect.poll(() => ann.stat('Cells left')).toBe('29');
    }
    const newest = ann.page.url();
    await exitAndPlay();
    await inDialog(ann, '10 unfinished games', 'End this one').first().click();
    await ann.stage('running');
    await ann.press('7');
    await ann.button('Save and exit').click();

    const resumable = () =>
      ann.page
        .getByRole('link', { name: 'Resume' })
        .evaluateAll((all) => all.map(({ href }) => href));
    await expect.poll(resumable).toHaveLength(10);
    expect(await resumable()).toContain(first);
    expect(await resumable()).not.toContain(newest);
  });

  it('is given up for a new puzzle only after a question, behind More on a phone', async () => {
    const ann = await workOnSudoku(PHONE);
    await ann.button('More').tap();
    await ann.button('Easy').tap();
    await ann.button('New puzzle').tap();
    await inDialog(ann, 'Give up', 'Cancel').tap();
    expect(await ann.stat('Cells left')).toBe('29');
    await inDialog(ann, 'More', 'New puzzle').tap();
    await inDialog(ann, 'Give up', 'New puzzle').tap();
    await expect.poll(() => ann.stat('Cells left'), { timeout: 10_000 }).toBe('15');
  });
});
