import { describe, expect, it } from 'vitest';
import { useBrowser } from '../support/browser/setting.ts';
import { DESKTOP } from '../support/browser/visitor.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { chromiumPath } from '../support/services/programs.ts';
import { Release } from './releases.ts';

describe.skipIf(!chromiumPath)('in a browser', () => {
  // Only a server in a container asks the host for its address, and only on localhost.
  const setting = useBrowser({ container: 'oci' });

  it.each(Release.all())(
    'the settings of release $name take effect',
    { timeout: 120_000 },
    async (release) => {
      const storage = Object.entries(release.read('browser'));
      const under = (prefix) =>
        Object.fromEntries(
          storage
            .filter(
              ([key]) => key.startsWith(`gridhall.${prefix}`) && !key.endsWith('barely-begun'),
            )
            .map(([key, value]) => [key.slice(`gridhall.${prefix}`.length), value]),
        );
      const stored = under('');
      const origin = `http://localhost:${new URL(setting.server.url).port}`;
      const localStorage = storage.map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      const ann = await setting.visitor({ ...DESKTOP, storageState }, { url: `${origin}/` });
      const { page } = ann;

      await ann.go();
      await ann.see('排行榜');
      await ann.button('EN').click();
      const ink = await page.evaluate(() => getComputedStyle(document.body).color);
      expect(Math.max(...ink.match(/\d+/g)), 'dark text, though the system is dark').toBeLessThan(
        128,
      );

      for (const game of ['snake', 'maze', 'sudoku', 'tetris']) {
        await ann.go(`help/${game}`);
        await ann.button('Controls').click();
        await ann.button(/^Remove Pad LT from/).waitFor();
        const shown = await page.getByRole('dialog').ariaSnapshot();
        const keys = Object.values(under(`${game}.keys.`)).flatMap(
          (codes) => codes.match(/F\d+/) ?? [],
        );
        expect(shown.match(/(?<=Remove )F\d+/g).sort(), game).toEqual(keys.sort());
      }
      expect(await ann.button(/^Remove .* from Half turn/).count()).toBe(0);
      const slider = (name) => page.getByRole('slider', { name }).inputValue();
      expect(under('tetris.')).toMatchObject({
        dasMs: await slider('DAS'),
        arrMs: await slider('ARR'),
        softDropFactor: await slider('Soft drop speed'),
      });

      const onlooker = await JsonClient.join(setting.server.url);
      async function expectRememberedOptions(title, button, mode) {
        await ann.pick(title, button);
        const socket = onlooker.connect(page.url().split('/').at(-1), '&watch=1');
        const room = await socket.until('room');
        await socket.close();
        const options = Object.entries(room.options).map(([name, value]) => [name, String(value)]);
        expect(room.mode).toBe(mode);
        expect(Object.fromEntries(options)).toMatchObject(under(`${room.game}.${mode}.`));
      }
      for (const title of ['Snake', 'Tetris', 'Maze', 'Sudoku']) {
        await expectRememberedOptions(title, 'Play', stored[`${title.toLowerCase()}.mode`]);
      }
      expect(await ann.button('Mute').getAttribute('aria-pressed')).toBe('true');
      await ann.button('More').click();
      expect(await page.getByLabel('Click to count up').first().isChecked()).toBe(true);

      await expectRememberedOptions('Tetris', 'With friends', 'versus');
      await expectRememberedOptions('Snake', 'With friends', 'battle');
      const invite = page.getByLabel('Invite link', { exact: true });
      await expect.poll(() => invite.inputValue()).toMatch(`${stored.publicUrl}r/`);
    },
  );
});
