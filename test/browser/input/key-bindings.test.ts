import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('in a browser', () => {
  const setting = useBrowser();

  async function rebind(visitor, game, command, key) {
    await visitor.go(`help/${game}`);
    await visitor.button('Controls').click();
    await visitor.button(`Add a key for ${command}`).click();
    await visitor.press(key);
    await visitor.button('Done').click();
    await visitor.page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  describe('a key that was bound on the help page', () => {
    it('turns a snake, and no longer pauses', async () => {
      const ann = await setting.visitor();
      await rebind(ann, 'snake', 'Down', 'p');
      await ann.pick('Snake');
      await ann.button('Press Space or tap to start').click();
      await ann.stage('running');
      await ann.press('p');
      await expect.poll(async () => (await ann.view()).snakes[0].heading).toBe('down');
    });

    it('pauses a maze, and is in its list of keys', async () => {
      const ann = await setting.visitor();
      await rebind(ann, 'maze', 'Pause', 'q');
      await ann.pick('Maze');
      await ann.stage('running');
      await ann.press('q');
      await ann.stage('paused');
      const row = ann.page.locator('.key-list li', { hasText: 'Pause' });
      expect(await row.locator('kbd').allInnerTexts()).toEqual(['P', 'Q']);
    });

    it('enters a sudoku digit', async () => {
      const ann = await setting.visitor();
      await rebind(ann, 'sudoku', 'Digit 7', 'u');
      await ann.pick('Sudoku');
      await ann.stage('running');
      const givens = await ann.sudokuDigits();
      await ann.press('u');
      await expect.poll(() => ann.sudokuDigits()).toBe(givens.replace('.', '7'));
    });
  });

  it('a move makes a sound until Mute is pressed, which a reload remembers', async () => {
    const ann = await setting.visitor();
    await ann.page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
    const notesOfADrop = async () => {
      const [{ placed }] = (await ann.view()).boards;
      await ann.page.evaluate(() => (window.notes = 0));
      await ann.press('Space');
      await expect.poll(async () => (await ann.view()).boards[0].placed).toBeGreaterThan(placed);
      return ann.page.evaluate(() => window.notes);
    };
    await ann.pick('Tetris');
    await ann.stage('running');
    await expect.poll(notesOfADrop, { interval: 500 }).toBeGreaterThan(0);
    await ann.button('Mute').click();
    expect(await notesOfADrop()).toBe(0);
    await ann.page.reload();
    expect(await ann.button('Mute').getAttribute('aria-pressed')).toBe('true');
  });
});
