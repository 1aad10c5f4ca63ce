import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser/setting.ts';
import { DESKTOP } from '../support/browser/visitor.ts';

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
  await host.go();
  const script = await host.asScript(setting.server);
  await host.go(
    `r/${await script.createRoom('maze', 'centre', { seed: 'lantern', waitForAll: true })}`,
  );
  for (const strength of ['Medium', 'Easy', 'Medium']) await host.button(strength).click();
  await host.page.locator('.players li').nth(3).waitFor();
  await host.button('Start race').click();
  await host.stage('running');
  await host.walkUntil(28);
  await expect
    .poll(async () => Math.min(...(await host.view()).progress.map(({ count }) => count)), {
      timeout: 40_000,
    })
    .toBeGreaterThan(0);
  await host.page.screenshot({ path: 'docs/images/race.png' });
});
