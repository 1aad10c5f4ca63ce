import { describe, expect, it } from 'vitest';
import { mazeOf } from '../../../../shared/games/maze/fog.ts';
import { opposite, step } from '../../../../shared/grid.ts';
import { useBrowser } from '../../../support/browser/setting.ts';
import { PHONE } from '../../../support/browser/visitor.ts';
import { wayOn } from '../../../support/games/mazes.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('a desktop and a phone together', { timeout: 180_000 }, () => {
  const setting = useBrowser();
  const said = (visitor) => visitor.page.locator('.narration').textContent();

  async function race(open) {
    const [ann, bob] = [await setting.visitor(), await setting.visitor(PHONE)];
    await open(ann);
    await bob.page.goto(ann.page.url());
    await ann.page.locator('.players li').nth(1).waitFor();
    await ann.button(/^Start/).click();
    await Promise.all([ann.stage('running'), bob.stage('running')]);
    await expectWholeMaze(bob);
    return [ann, bob];
  }

  const preset = (name) => async (host) => {
    await host.pick('Maze', 'With friends');
    await host.pickPreset(name);
    await host.button('120 s').click();
  };

  async function expectWholeMaze(visitor) {
    const { width } = await visitor.maze();
    const box = await visitor.page.locator('.stage-board canvas').boundingBox();
    expect(box.width / width).toBeGreaterThan(10);
    expect([await visitor.page.locator('.minimap').count(), await visitor.scrolls()]).toEqual([
      0,
      false,
    ]);
  }

  /** One long stroke, which is one run. */
  async function swipe({ page, context }, direction) {
    const touch = await context.newCDPSession(page);
    const [dx, dy] = step([0, 0], direction);
    const at = (px) => [{ x: 180 + dx * px, y: 300 + dy * px }];
    for (const px of [0, 40, 80, 120]) {
      const type = px === 0 ? 'touchStart' : 'touchMove';
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: at(px) });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  it('race to the centre, and see what a wrong turn cost', async () => {
    const [ann, bob] = await race(preset('Centre'));
    const [annsRoute, bobsRoute] = [await ann.route(), await bob.route()];
    const figures = () => ann.page.locator('.live-standings').ariaSnapshot();
    const atStart = await figures();
    await ann.walk(annsRoute.slice(0, 5));
    await expect.poll(() => ann.stat('Steps')).not.toBe('0');
    expect([await figures(), await ann.stat('Place')]).toEqual([atStart, '–']);

    await swipe(bob, bobsRoute[0]);
    await expect.poll(() => said(bob)).toMatch(/^Open: \w+, \w+, \w+/);
    const [onward] = await ann.route();
    await ann.walk([onward, opposite(onward)]);
    await Promise.all([ann.walkUntil(0), bob.walkUntil(0)]);
    await Promise.all([ann.see(/wrong turns? cost/), bob.see('shortest: 72')]);
    await bob.button('Replay all routes').tap();
  });

  it('collect four keys, and leave', async () => {
    const [ann, bob] = await race(preset('Keys'));
    expect((await said(bob)).match(/Key at row/g)).toHaveLength(4);
    await ann.see('4 keys to go');
    await Promise.all([ann.walkUntil(0), bob.walkUntil(1)]);
    await expect.poll(() => said(bob)).toContain('The exit is open');
    await bob.button({ right: 'Right', down: 'Down' }[(await bob.route())[0]]).tap();
    await Promise.all([ann.see('You won'), bob.see('You came 2nd'), bob.see('Your route')]);
  });

  it('hunt for treasure until the bell', async () => {
    const [ann, bob] = await race(async (host) => {
      await host.go();
      const script = await host.asScript(setting.server);
      await host.go(`r/${await script.createRoom('maze', 'treasure', { seconds: 15 })}`);
    });
    expect(await said(ann)).toMatch(/Coin: \w+, \d+ away/);
    await Promise.all(
      [ann, bob].map(async (visitor, seat) => {
        for (
          let view = await visitor.view();
          view.progress[seat].count === 0;
          view = await visitor.view()
        ) {
          const way = wayOn({ ...view, maze: mazeOf(view.chart) }, seat);
          if (way && view.racers[seat].orders.length === 0) await visitor.walk([way]);
        }
      }),
    );
    await bob.button('Replay all routes').waitFor({ timeout: 30_000 });
    const { progress } = await ann.view();
    const scores = await ann.page.locator('.live-standings .figure').allInnerTexts();
    expect(scores.map(Number)).toEqual(progress.map(({ count }) => count).sort((a, b) => b - a));
  });
});
