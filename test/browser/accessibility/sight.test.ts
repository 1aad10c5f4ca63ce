import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { NEARLY_DONE } from '../../support/games/sudoku-puzzles.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

/** A greyscale screenshot of an element, inside its border, as 24 × 24 dots: dark, light or all blank. */
async function shapeOf(element) {
  const picture = await element.screenshot();
  return element.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(24, 24).getContext('2d');
      context.filter = 'grayscale(1)';
      context.drawImage(image, 4, 4, image.width - 8, image.height - 8, 0, 0, 24, 24);
      const greys = context.getImageData(0, 0, 24, 24).data.filter((_, index) => index % 4 === 0);
      const [darkest, lightest] = [Math.min(...greys), Math.max(...greys)];
      return [...greys].map((grey) => lightest - darkest > 64 && grey > (darkest + lightest) / 2);
    },
    [...picture],
  );
}

const dotsApart = (one, other) => one.filter((dot, index) => dot !== other[index]).length;

describe.skipIf(!chromiumPath)('in a browser', () => {
  const setting = useBrowser();

  it('players, clashes and dead cells can be told apart in greyscale', async () => {
    const ann = await setting.visitor();
    await ann.go();
    const script = await ann.asScript(setting.server);
    const code = await script.createRoom('sudoku', 'race', { puzzle: NEARLY_DONE.givens });
    await ann.go(`r/${code}`);
    await ann.button('Start race').waitFor();
    const others = await Promise.all(
      Array.from({ length: 7 }, async () =>
        (await JsonClient.join(setting.server.url)).connect(code),
      ),
    );
    await ann.see('8 of 40 seats');
    const badges = [];
    for (const avatar of await ann.page.locator('.players .avatar').all())
      badges.push(await shapeOf(avatar));
    const gaps = badges.flatMap((one, seat) =>
      badges.slice(0, seat).map((other) => dotsApart(one, other)),
    );
    expect(gaps).toHaveLength(28);
    expect(Math.min(...gaps)).toBeGreaterThan(20);

    for (const other of others) other.send({ type: 'leave' });
    await ann.see('1 of 40 seats');
    await ann.button('Start race').click();
    await ann.stage('running');
    const cell = (index, look) =>
      ann.page.locator('.sudoku-board .sudoku-cell').nth(index).and(ann.page.locator(look));
    await ann.press('1', 'ArrowRight');
    const [fine, empty] = [await shapeOf(cell(0, '.fine')), await shapeOf(cell(2, '.empty'))];
    await ann.press('1');
    expect(dotsApart(fine, await shapeOf(cell(0, '.clash')))).toBeGreaterThan(10);
    await ann.press('3');
    expect(dotsApart(empty, await shapeOf(cell(2, '.dead')))).toBeGreaterThan(10);
  });

  it('the home page’s boards move until reduced motion is asked for', async () => {
    const ann = await setting.visitor({ reducedMotion: 'no-preference' });
    const moving = () =>
      ann.page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      );
    await ann.go();
    await expect.poll(moving).toBeGreaterThan(2);
    await ann.page.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(moving).toBe(0);
  });
});
