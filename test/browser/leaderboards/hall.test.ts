import { describe, expect, it } from 'vitest';
import { finishMaze } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('the hall', { timeout: 150_000 }, () => {
  const setting = useBrowser();

  it('leads from a first result to its medal, its challenge link, and the race with whoever beats it', async () => {
    const ann = await setting.visitor();
    await ann.go('leaderboards');
    await ann.see('All 9 records are still to be set');
    await ann.prefer({ 'maze.race.algorithm': 'prim' });
    await ann.pick('Maze');
    await ann.stage('running');
    const maze = await ann.maze();
    // So that a script is sure to be faster.
    await ann.page.waitForTimeout(6000);
    await ann.walkUntil(0);
    await ann.page.locator('.medal-standing').waitFor();
    await ann.button('Challenge a friend').click();
    const link = await ann.page.getByLabel('Link to the challenge').inputValue();

    const bob = await setting.visitor(PHONE);
    await bob.go(new URL(`${link}.`).pathname);
    await bob.see('Can you beat');
    expect([await bob.link('Watch').count(), await bob.width()]).toEqual([0, 360]);
    await bob.button('Take the challenge').tap();
    await bob.stage('running');
    expect(await bob.maze()).toEqual(maze);
    await bob.walkUntil(0);
    await bob.link('See everyone’s first attempt').tap();
    await expect.poll(() => bob.link('Watch').count()).toBe(2);

    await finishMaze(await JsonClient.join(setting.server.url, { name: 'Cat' }));
    await ann.go();
    const news = ann.page.getByRole('region', { name: 'Lately' }).getByRole('listitem').first();
    expect(await news.innerText()).toMatch(/Cat\W* beat your best/);
    await news.getByRole('button', { name: 'Race ghost' }).click();
    await ann.stage('running');
    await ann.see('Cat');
    expect(await ann.maze()).not.toEqual(maze);
  });

  it('starts a main board from its row, and then shows its record', async () => {
    const ann = await setting.visitor(PHONE);
    const row = ann.page.getByRole('listitem', { name: /^Tetris marathon/ });
    await ann.go('leaderboards');
    await row.getByRole('button', { name: 'Play' }).tap();
    await ann.stage('running');
    await ann.button('Hard drop').tap();
    await ann.giveUp();
    await ann.see('Bronze at 10,000');
    await ann.go('leaderboards');
    await ann.see('You hold 1 of 9');
    expect([
      await ann.page.locator('.overall td.total').allInnerTexts(),
      await ann.width(),
    ]).toEqual([['25'], 360]);
  });
});
