import { describe, expect, it } from 'vitest';
import { solve } from '../../../server/games/sudoku/solve.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { chooseTetrisAction } from '../../support/games/tetris-player.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const SHORT_MAZE = { 'maze.race.size': 'easy', 'maze.race.algorithm': 'prim' };

describe.skipIf(!chromiumPath)(
  'each game, played to its end with the keyboard',
  { timeout: 120_000 },
  () => {
    const setting = useBrowser();

    async function arrive(preferences = {}) {
      const visitor = await setting.visitor();
      await visitor.prefer(preferences);
      visitor.playerName = await visitor.name();
      return visitor;
    }

    /** Follows the result's link, and looks again after the server has been killed and started. */
    async function expectOnTheBoard(visitor, score) {
      const { page, playerName } = visitor;
      await page.getByRole('link', { name: 'See the leaderboard' }).click();
      const ownRow = page
        .getByRole('row')
        .filter({ hasText: playerName })
        .filter({ hasText: 'You' });
      expect(await ownRow.locator('.score').innerText()).toBe(score);
      await setting.server.restart('SIGKILL');
      await page.reload();
      expect(await ownRow.locator('.score').innerText()).toBe(score);
    }

    it('snake: Space starts, pauses and resumes, and a turn steers it into the wall', async () => {
      const ann = await arrive();
      await ann.pick('Snake');
      await ann.stage('idle');
      expect([await ann.stat('Speed'), await ann.stat('Status')]).toEqual(['Medium', 'Ready']);
      await ann.press('Space');
      await ann.stage('running');
      await ann.press('Space');
      await ann.see('Pause 1 of 5');
      expect([await ann.stat('Status'), await ann.page.locator('canvas').isVisible()]).toEqual([
        'Paused',
        false,
      ]);
      await ann.press('Space');
      await ann.stage('running');
      await ann.press('ArrowUp');
      await ann.see('You hit the wall.');
      expect([await ann.stat('Status'), (await ann.view()).snakes[0].crash[1]]).toEqual([
        'Game over',
        -1,
      ]);
      await expectOnTheBoard(ann, await ann.stat('Score'));
    });

    it('tetris: one click starts it, a line scores, and a full field ends it', async () => {
      const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'ArrowUp', hardDrop: 'Space' };
      const ann = await arrive();
      await ann.pick('Tetris');
      await ann.stage('running');
      const board = async () => (await ann.view()).boards[0];
      for (let now = await board(); now.lines === 0; now = await board())
        await ann.press(KEYS[chooseTetrisAction(now)]);
      while ((await board()).alive) await ann.press('Space');
      await ann.see('Game over');
      await ann.see('Personal best');
      expect(Number(await ann.stat('Score'))).toBeGreaterThan(0);
      await expectOnTheBoard(ann, await ann.stat('Score'));
    });

    it('maze: the path shows once, a new maze is ranked again, and the exit congratulates', async () => {
      const ann = await arrive(SHORT_MAZE);
      await ann.pick('Maze');
      await ann.stage('running');
      const first = await ann.maze();
      await ann.button('Show path (once)').click();
      await expect
        .poll(async () => (await ann.view()).path?.length)
        .toBe(routeThrough(first).length + 1);
      await ann.button('Hide path').click();
      await expect.poll(() => ann.button('Path already shown').isDisabled()).toBe(true);

      await ann.button('New maze').click();
      await ann.button('Show path (once)').waitFor();
      const [opening, ...rest] = routeThrough(await ann.maze());
      await ann.button(opening === 'right' ? 'Right' : 'Down').click();
      await ann.walk(rest);
      await ann.see('Congratulations!');
      await expectOnTheBoard(ann, await ann.page.locator('.final-time').innerText());
    });

    it('sudoku: the win shows the time and the top three', async () => {
      const ann = await arrive({ 'sudoku.race.level': 'easy' });
      await ann.pick('Sudoku');
      await ann.stage('running');
      await ann.button('Finish').click();
      await ann.see('Empty cells: 15');
      const givens = await ann.sudokuDigits();
      const [solution] = solve(givens, 1);
      for (const [cell, mark] of [...givens].entries()) {
        if (mark !== '.') continue;
        await ann.page.getByRole('gridcell').nth(cell).click();
        await ann.press(solution[cell]);
      }
      const time = await ann.page.locator('.final-time').innerText();
      expect(await ann.page.getByRole('list', { name: 'Top three' }).innerText()).toContain(time);
      await expectOnTheBoard(ann, time);
    });

    it('two browsers race one maze from an invite link, through a restart, to the standings', async () => {
      const [ann, bob] = [await arrive(SHORT_MAZE), await arrive()];
      await ann.pick('Maze', 'With friends');
      await ann.pickPreset('Classic');
      await ann.button('120 s').click();
      await bob.page.goto(await ann.page.getByLabel('Invite link', { exact: true }).inputValue());
      await ann.see(bob.playerName);
      await ann.button('Start race').click();
      await bob.stage('countdown');
      await ann.stage('running');
      const route = routeThrough(await ann.maze());
      await ann.walkUntil(route.length - 12);
      const leadersRow = bob.page.locator('.live-standings li').first();
      await leadersRow.getByRole('img', { name: '1/4' }).waitFor();

      await setting.server.stop();
      await ann.see('Reconnecting…');
      await setting.server.run();
      await ann.stage('countdown');
      await ann.stage('running');
      await ann.walkUntil(0);
      await bob.see('The race closes in');
      await bob.walkUntil(0);
      await Promise.all([ann.see('You won'), bob.see('You came 2nd')]);
      await expectOnTheBoard(
        bob,
        await bob.page.locator('.podium li').nth(1).locator('.muted').innerText(),
      );
    });
  },
);
