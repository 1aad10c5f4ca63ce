import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser/setting.ts';
import { DESKTOP } from '../support/browser/visitor.ts';
import { routeThrough } from '../support/games/mazes.ts';

const setting = useBrowser();

it('saves the picture of the home page for the README', async () => {
  const visitor = await setting.visitor({ ...DESKTOP, colorScheme: 'light' });
  await visitor.go();
  await visitor.page.waitForLoadState('networkidle');
  expect(await visitor.button('With friends').count()).toBe(4);
  await visitor.page.screenshot({ path: 'docs/images/home.png' });
});

it('saves the picture of a race for the README', async () => {
  const host = await setting.visitor();
  await host.prefer({ 'maze.race.size': 'easy' });
  await host.pick('Maze', 'With friends');
  for (const strength of ['Hard', 'Medium', 'Hard', 'Easy']) await host.button(strength).click();
  await host.button('Start race').click();
  await host.stage('running');
  const route = routeThrough(await host.maze());
  await expect
    .poll(async () => (await host.view()).racers[1].steps, { timeout: 60_000 })
    .toBeGreaterThan(50);
  await host.walk(route.slice(0, 85));
  await host.page.screenshot({ path: 'docs/images/race.png' });
});
