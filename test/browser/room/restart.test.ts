import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { awaitWrite } from '../../support/server/stored.ts';
import { chromiumPath } from '../../support/services/programs.ts';

/** From now on the page notes each thing that it shows, so that a slow test can miss none. */
function noteWhatIsShown({ page }) {
  return page.evaluate(() => {
    window.shown = [];
    const look = () => {
      const { classList } = document.querySelector('.stage');
      const now = document.body.innerText.includes('Reconnecting')
        ? 'reconnecting'
        : ['countdown', 'running'].find((state) => classList.contains(state));
      if (now && now !== window.shown.at(-1)) window.shown.push(now);
    };
    const changes = { subtree: true, childList: true, attributeFilter: ['class'] };
    new MutationObserver(look).observe(document.body, changes);
    look();
  });
}

describe.skipIf(!chromiumPath)('when the server is killed and started', () => {
  const setting = useBrowser();

  it(
    'players alone and with company see "Reconnecting", then a countdown, and touch nothing',
    { timeout: 180_000 },
    async () => {
      const everyone = [await setting.visitor(), await setting.visitor(), await setting.visitor()];
      const [ann, bob, loner] = everyone;
      await ann.pick('Maze', 'With friends');
      await bob.page.goto(ann.page.url().split('?')[0]);
      await ann.see(await bob.name());
      await ann.button('Start race').click();
      await loner.pick('Maze');
      await Promise.all(everyone.map((visitor) => visitor.stage('running')));
      const mazes = () => Promise.all(everyone.map((visitor) => visitor.maze()));
      const before = await mazes();
      await awaitWrite(setting.server);

      await Promise.all(everyone.map(noteWhatIsShown));
      await setting.server.stop('SIGKILL');
      await Promise.all(everyone.map((visitor) => visitor.see('Reconnecting…')));
      await setting.server.run();

      for (const { page } of everyone) {
        await expect
          .poll(() => page.evaluate(() => window.shown.join(', ')), { timeout: 60_000 })
          .toBe('running, reconnecting, countdown, running');
      }
      expect(await mazes()).toEqual(before);
    },
  );
});
