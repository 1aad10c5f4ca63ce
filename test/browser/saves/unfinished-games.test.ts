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

  it('is offered before another takes its place, unless it had barely begun', async () => {
    const ann = await workOnSudoku();
    const room = ann.page.url();
    const exitAndPlay = async () => {
      await ann.button('Save and exit').click();
      const card = ann.page.getByRole('listitem', { name: 'Sudoku' });
      await card.getByRole('button', { name: 'Play' }).click();
    };
    await exitAndPlay();
    await inDialog(ann, 'unfinished game', 'Resume').click();
    await ann.stage('paused');
    expect(ann.page.url()).toBe(room);

    await exitAndPlay();
    await inDialog(ann, 'unfinished game', 'Replace it').click();
    await ann.stage('running');
    await exitAndPlay();
    await ann.stage('running');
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
