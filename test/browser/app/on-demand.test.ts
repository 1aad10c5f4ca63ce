import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('code that loads on demand', () => {
  const setting = useBrowser();

  it('a lobby works without its QR code', async () => {
    const ann = await setting.visitor();
    await ann.page.route('**/qr-modules-*.js', (route) => route.abort());
    await ann.pick('Maze', 'With friends');
    await ann.see('Room code');
    expect(await ann.page.locator('.qr').count()).toBe(0);
    await ann.button('Start race').click();
    await ann.stage('running');
  });

  it('a hint waits for its words, and offers to try again if they do not come', async () => {
    const ann = await setting.visitor();
    const asked = new Promise((resolve) =>
      ann.page.route('**/wording-*.js', resolve, { times: 1 }),
    );
    await ann.pick('Sudoku');
    await ann.stage('running');
    await ann.press('KeyH');
    await expect.poll(async () => (await ann.view()).own.hint?.focus).toBeDefined();
    await ann.see('Looking for the next step…');
    await (await asked).abort();
    await ann.see('That did not load');
    await ann.button('Try again').click();
    await ann.button('Go on').first().click();
    await ann.button('Explain').waitFor();
  });
});
