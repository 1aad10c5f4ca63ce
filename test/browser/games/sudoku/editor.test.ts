import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { readCollection } from '../../../../shared/games/sudoku/files/collection.ts';
import { range } from '../../../../shared/range.ts';
import { useBrowser } from '../../../support/browser/setting.ts';
import { PHONE } from '../../../support/browser/visitor.ts';
import { dealtPuzzles, TWO_SOLUTIONS } from '../../../support/games/sudoku-grids.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('the sudoku library', () => {
  const [PUZZLE, OTHER] = dealtPuzzles(2).map(({ givens }) => givens);
  const setting = useBrowser();
  let ann;

  async function openEditor(query = '', device) {
    ann = await setting.visitor(device);
    await ann.go(`sudoku/editor${query}`);
    await ann.page.getByRole('grid').waitFor();
  }

  const inDialog = (name) =>
    ann.page.getByRole('dialog').getByRole('button', { name, exact: true });
  const cells = (name) => ann.page.getByRole('gridcell', { name });
  const showsGrid = (grid) => expect.poll(() => ann.sudokuDigits()).toBe(grid);

  async function nameIt(name) {
    await ann.page.getByRole('dialog').getByLabel('Name').fill(name);
    await ann.press('Enter');
  }

  async function importText(text) {
    await ann.page.getByLabel('Puzzle text or link').fill(text);
    await ann.button('Read text').click();
  }

  const importFile = (text) =>
    ann.page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

  it('judges a grid as it is typed, and keeps it over a reload', async () => {
    await openEditor();
    await ann.page.keyboard.type('55');
    expect(await cells('Clash').count()).toBe(2);
    await ann.press('Backspace', 'Backspace');
    await ann.page.keyboard.type('12345678.........9');
    expect(await cells('No digit fits').count()).toBe(1);

    await ann.button('Clear').click();
    await ann.page.keyboard.type(TWO_SOLUTIONS);
    await ann.see('2 solutions');
    const cursor = ann.page.getByRole('gridcell', { selected: true });
    await ann.button('Undo').focus();
    expect(await cursor.evaluate((cell) => getComputedStyle(cell).outlineStyle)).toBe('solid');
    await cursor.focus();
    expect(await ann.button('Save…').isDisabled()).toBe(true);
    await cells('Solutions differ here').first().click();
    await ann.press('4');
    await ann.see('One solution');
    const typed = await ann.sudokuDigits();
    await expect.poll(() => ann.page.url().replaceAll('0', '.')).toContain(typed);
    await ann.page.reload();
    await showsGrid(typed);
  });

  it('takes Space as a blank after a click, and as a press of a button reached by keyboard', async () => {
    await openEditor();
    await ann.button('5').click();
    await ann.press('Space', '6', '7');
    await ann.button('Undo').click();
    await ann.press('Space');
    await ann.button('8').focus();
    await ann.press('Space', 'Space');
    await showsGrid('5.6.88'.padEnd(81, '.'));
  });

  it('says that a puzzle is saved only until it is deleted', async () => {
    await openEditor(`?puzzle=${PUZZLE}`);
    await ann.button('Save…').click();
    await nameIt('Sunday');
    await ann.see('Saved as “Sunday”');
    await ann.button('More').click();
    await inDialog('Delete').click();
    await ann.see('cannot be brought back');
    await inDialog('Delete').click();
    await ann.see('it waits here');
    expect(await ann.page.getByText('Saved as').isVisible()).toBe(false);
  });

  it('drops a verdict that comes late, and offers to ask again after a failure', async () => {
    await openEditor('', PHONE);
    const requests = [];
    await ann.page.route('**/inspect', (route) => requests.push(route));
    const asked = (count) => expect.poll(() => requests.length).toBe(count);
    await importText(PUZZLE);
    await asked(1);
    await cells(/Given/).first().tap();
    await ann.button('Erase').tap();
    await asked(2);
    await requests[1].abort();
    await ann.see('Not checked');
    await Promise.all([ann.page.waitForEvent('requestfinished'), requests[0].continue()]);
    await ann.button('Try again').tap();
    await asked(3);
    expect(await ann.button('Save…').isDisabled()).toBe(true);
  });

  it('saves, replaces, exports, shares, plays and deletes a puzzle', async () => {
    await openEditor(`?puzzle=${OTHER}`);
    await ann.button('Save…').click();
    await nameIt('a/b');
    await ann.see('cannot contain “/”');
    await nameIt('数独 one');
    await ann.see('Saved as');
    await importText(PUZZLE);
    await ann.button('Save…').click();
    await nameIt('数独 ONE');
    await inDialog('Replace').click();
    await ann.page.getByRole('listitem', { name: '数独 ONE', exact: true }).waitFor();

    const [download] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.button('Export all').click(),
    ]);
    expect(readCollection(await readFile(await download.path(), 'utf8'))).toMatchObject([
      { name: '数独 ONE', grid: PUZZLE },
    ]);

    await ann.button('More').click();
    await inDialog('Share a link').click();
    const link = new URL(await ann.page.getByLabel('Link to the puzzle').inputValue());
    await ann.go(link.pathname + link.search);
    await showsGrid(PUZZLE);

    await ann.page.getByRole('listitem').getByRole('button', { name: 'Play' }).click();
    await ann.stage('running');
    expect((await ann.view()).givens).toBe(PUZZLE);
    await ann.page.goBack();
    await ann.button('More').click();
    await inDialog('Race with friends').click();
    await ann.see('Room code');
    await ann.page.goBack();
    await ann.button('More').click();
    await inDialog('Delete').click();
    await ann.see('cannot be brought back');
    await inDialog('Delete').click();
    await ann.see('it waits here');
  });

  it('picks from thousands of puzzles, and says what is wrong with a file or a link', async () => {
    await openEditor('?puzzle=123');
    await ann.see('This link does not hold');
    await importFile(
      range(3000)
        .map((at) => (at === 2344 ? OTHER : PUZZLE))
        .join('\r\n'),
    );
    await ann.see('3,000 puzzles');
    await ann.page.getByLabel('Go to').fill('2345');
    await ann.button(/Puzzle 2,345/).click();
    await showsGrid(OTHER);

    await importFile(Buffer.from(`\ufeff${PUZZLE}\r\n`, 'utf16le'));
    await showsGrid(PUZZLE);

    await importFile('1'.repeat(1024 * 1024 + 1));
    await ann.see('at most 1 MiB');
    await importText(PUZZLE.match(/.{9}/g).with(3, '12345678').join('\n'));
    await ann.see('Line 4 has 8 cells.');
    await showsGrid(PUZZLE);
  });

  it('saves a game on a phone, and loads it from the home page after a restart', async () => {
    ann = await setting.visitor(PHONE);
    await ann.pick('Sudoku');
    await ann.stage('running');
    await ann.press('7');
    const { sheet, givens } = await ann.view();
    expect(sheet.digits).not.toBe(givens);
    await ann.button('Pause').tap();
    await ann.button('Save as…').tap();
    await ann.see('are then unranked');
    await nameIt('On the bus');
    await ann.see('Saved as “On the bus”');

    await setting.server.restart('SIGKILL');
    await ann.go();
    await ann.button('Load').tap();
    await ann.button('Resume').tap();
    await ann.stage('running');
    expect((await ann.view()).sheet).toEqual(sheet);

    await ann.go();
    await ann.button('Delete').tap();
    await inDialog('Delete').tap();
    await ann.page.getByText('Saved games').waitFor({ state: 'detached' });
  });
});
