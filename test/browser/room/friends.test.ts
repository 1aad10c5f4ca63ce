import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/range.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const PAD = { up: 'Up', right: 'Right', down: 'Down', left: 'Left' };

describe.skipIf(!chromiumPath)('friends', { timeout: 180_000 }, () => {
  const setting = useBrowser();

  const pick = (visitor, group, name) =>
    visitor.page
      .getByRole('group', { name: group, exact: true })
      .getByRole('button', { name })
      .click();
  const tick = (visitor, name) => visitor.page.getByLabel(name).click();

  async function confirm(visitor, name, answer = name) {
    await visitor.button(name).click();
    await visitor.page.getByRole('dialog').getByRole('button', { name: answer }).click();
  }

  async function chooseSize(host, side) {
    await host.pickPreset('Classic');
    await pick(host, 'Size', 'Custom');
    for (const label of ['Width', 'Height']) {
      await host.page.getByLabel(label).fill(`${side}`);
      await host.press('Tab');
    }
  }

  async function follow(host, options) {
    const guest = await setting.visitor(options);
    await guest.page.goto(host.page.url().split('?')[0]);
    return guest;
  }

  it('three race, one by touch and one through a reload; the host leaves; the rest play a battle', async () => {
    const ann = await setting.visitor();
    await ann.pick('Maze', 'With friends');
    const [bob, cat] = [await follow(ann), await follow(ann, PHONE)];
    const [bobsName, catsName] = [await bob.name(), await cat.name()];
    await bob.button('I’m ready').click();
    await ann.see(`${catsName} isn’t ready yet`);
    await cat.button('I’m ready').tap();
    await chooseSize(ann, 5);
    await expect.poll(() => cat.page.getByLabel('Height').inputValue()).toBe('5');
    await ann.button('Start race').click();
    await Promise.all([ann, bob, cat].map((visitor) => visitor.stage('running')));
    const route = routeThrough(await ann.maze());

    // Typing in the chat moves nothing.
    await ann.press('Enter');
    await ann.page.keyboard.type('sd <b>go</b>');
    await ann.press('ArrowDown', 'ArrowRight', 'Enter');
    await bob.see('sd <b>go</b>');
    expect([await ann.stat('Steps'), await ann.scrolls(), await cat.scrolls()]).toEqual([
      '0',
      false,
      false,
    ]);

    await bob.walk(route.slice(0, 3));
    await expect.poll(async () => (await ann.view()).racers[1].steps).toBe(3);
    await bob.page.reload();
    await bob.stage('running');
    expect(await bob.stat('Steps')).toBe('3');
    for (const [index, direction] of route.entries()) {
      await cat.button(PAD[direction]).tap();
      await expect.poll(async () => (await cat.view()).racers[2].steps).toBe(index + 1);
    }
    await bob.walk(route.slice(3));
    await confirm(ann, 'Leave');
    await Promise.all([cat.see('You won'), bob.see('You came 2nd')]);

    await cat.button('Ask for a rematch').tap();
    await bob.see('1 of 1 want a rematch');
    await bob.button('Back to the lobby').click();
    await pick(bob, 'Game', 'Snake');
    await pick(bob, 'Rounds', 'First to 1');
    await cat.see('1 win');
    await bob.button('Start').click();
    await Promise.all([bob, cat].map((visitor) => visitor.stage('countdown')));
    await cat.button('Down').tap();
    await Promise.all([bob.see('You won'), cat.see('You came 2nd')]);
    expect(await cat.page.getByRole('list', { name: 'Wins in this room' }).innerText()).toMatch(
      new RegExp(`${bobsName}\\s+1[^]*${catsName}\\s+1`),
    );
  });

  it('a host on a big screen runs a race of 30 from one address, who can all be told apart', async () => {
    const teacher = await setting.visitor();
    await teacher.pick('Maze', 'With friends');
    await tick(teacher, 'Big screen');
    await teacher.see('Nobody has joined yet.');
    await chooseSize(teacher, 6);
    const code = /r\/(\w+)/.exec(teacher.page.url())[1];
    const pupils = await Promise.all(
      range(30).map(async (index) =>
        (await JsonClient.join(setting.server.url, { name: `Pupil ${index}` })).connect(code),
      ),
    );
    await teacher.see('30 of 40 seats');
    await teacher.page.reload();
    await teacher.button('Start race').click();
    await teacher.stage('running');

    const rows = teacher.page.locator('.live-standings li');
    const badges = await rows
      .locator('.avatar')
      .evaluateAll((avatars) => avatars.map((avatar) => avatar.innerHTML));
    const lastRow = await rows.last().boundingBox();
    expect([new Set(badges).size, lastRow.y + lastRow.height <= 800]).toEqual([30, true]);
    await teacher.see(/^Join at /);

    await Promise.all(
      pupils.map(async (pupil) => {
        const route = routeThrough((await pupil.until('view')).view);
        const { you } = pupil.last('room');
        for (const move of route) {
          const from = String(pupil.last('view').view.racers[you].at);
          pupil.send({ type: 'input', input: { move } });
          await pupil.until('view', ({ view }) => String(view.racers[you].at) !== from);
        }
      }),
    );
    await teacher.see('Final standings');
    expect(
      (await pupils[0].until('result')).standings.filter(({ score }) => score > 0),
    ).toHaveLength(30);
    await Promise.all(pupils.map((pupil) => pupil.close()));
  });

  it('a listed room is found on the home page; the host locks it, silences it and removes a guest', async () => {
    const [ann, bob] = [await setting.visitor(), await setting.visitor(PHONE)];
    await ann.pick('Snake', 'With friends');
    await tick(ann, 'List on the home page');
    await ann.see('Listed room');
    await bob.go();
    await bob.page
      .getByRole('listitem')
      .filter({ hasText: await ann.name() })
      .getByRole('link', { name: 'Join' })
      .tap();
    await bob.button('I’m ready').waitFor();
    await tick(ann, 'Allow chat');
    await bob.see('Chat is turned off.');
    await tick(ann, 'Lock');
    await bob.see('Locked room');
    await (await follow(ann)).see('The host has locked this room.');
    await ann.button(`Manage ${await bob.name()}`).click();
    await ann.button('Remove').click();
    await ann.page
      .getByRole('dialog', { name: /^Remove/ })
      .getByRole('button', { name: 'Remove' })
      .click();
    await bob.see('The host removed you');
    await bob.page.reload();
    await bob.see('The host removed you');
    expect(await ann.button('Start').isDisabled()).toBe(true);
  });

  it('a late arrival drops into an arena with a bot, is seen to go away, and the host ends it', async () => {
    const ann = await setting.visitor();
    await ann.pick('Snake', 'With friends');
    await pick(ann, 'Mode', 'Arena');
    await pick(ann, 'Add a bot', 'Hard');
    await ann.see('Bot · Hard');
    await ann.button('Start').click();
    await ann.stage('running');
    const bob = await follow(ann, PHONE);
    await bob.see('You hit the wall.');
    await bob.page.close();
    await ann.see('Away');
    await confirm(ann, 'End match');
    await ann.stage('finished');
    expect(await ann.page.locator('.podium li').count()).toBe(3);
  });

  it('quick play fills a race with bots; a latecomer watches, and has a seat afterwards', async () => {
    const ann = await setting.visitor();
    await ann.go();
    await pick(ann, 'Quick play', 'Maze');
    await ann.see('with bots in free seats');
    await ann.button('Start race').click();
    await ann.stage('running');
    await expect
      .poll(async () => (await ann.view()).racers.slice(1).map(({ steps }) => steps > 0))
      .toEqual([true, true, true]);
    const bob = await follow(ann);
    await bob.see('will get a seat');
    await confirm(ann, 'Give up');
    await bob.button('Ask for a rematch').waitFor();
  });

  it('a foggy maze too big for a phone is seen through a camera with large cells', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.pick('Maze', 'With friends');
    await chooseSize(ann, 200);
    await ann.see('200 × 200');
    await tick(ann, 'Fog');
    await expect.poll(() => ann.page.getByLabel('Fog').isChecked()).toBe(true);
    await ann.button('Start race').tap();
    await ann.stage('running');
    const { width, height, cells } = await ann.maze();
    const box = await ann.page.locator('.stage-board canvas').boundingBox();
    const minimap = await ann.page.locator('.minimap').boundingBox();
    expect(minimap.y).toBeGreaterThan(box.y + box.height);
    expect([width, height, cells.filter(Boolean).length]).toEqual([200, 200, 25]);
    expect([(box.width - 4) % 18, await ann.scrolls()]).toEqual([0, false]);
  });

  it("keeps a crowd's standings in order, with the player's own row on top as they scroll", async () => {
    const ann = await setting.visitor(PHONE);
    await ann.go();
    const script = await ann.asScript(setting.server);
    const code = await script.createRoom('maze', 'race');
    await ann.go(`r/${code}`);
    await ann.page.locator('.players li').first().waitFor();
    const pupils = [];
    for (const index of range(15)) {
      const pupil = await JsonClient.join(setting.server.url, { name: `Pupil ${index}` });
      pupils.push(pupil.connect(code));
      await pupils[index].until('room');
    }
    await ann.button('Start race').click();
    await ann.stage('running');

    await pupils[0].until('view');
    pupils[0].send({ type: 'resign' });
    const list = ann.page.locator('.live-standings ol');
    await expect.poll(() => list.locator('li').last().textContent()).toMatch(/Pupil 0\s+Out/);
    const isOwnRowOnTop = await list.evaluate(async (element) => {
      element.scrollLeft = 300;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const own = element.querySelector('.you');
      const { x, y, width, height } = own.getBoundingClientRect();
      return own.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOwnRowOnTop).toBe(true);
  });
});
