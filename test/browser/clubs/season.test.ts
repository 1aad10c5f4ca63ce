import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/range.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const NAMES = ['Ann Lee', '王小明', '=1+1', ...range(27).map((nth) => `Pupil ${nth + 4}`)];
const SHEET = [
  'Class 5B, autumn\t\t',
  '',
  'No.\tName\tEmail',
  ...NAMES.map((name, at) => `${at + 1}\t${name}\tp${at}@example.com`),
].join('\n');

describe.skipIf(!chromiumPath)('a club', { timeout: 240_000 }, () => {
  const setting = useBrowser();

  async function found(name) {
    const teacher = await setting.visitor();
    await teacher.go();
    const script = await teacher.asScript(setting.server);
    await script.request('PUT', 'api/players/me/password', { password: 'correct horse' });
    await teacher.go('clubs');
    await teacher.page.getByLabel('Name of the club').fill(name);
    await teacher.button('Make the club').click();
    return {
      teacher,
      link: new URL(await teacher.page.getByLabel('The club’s link').inputValue()).pathname,
    };
  }

  async function scriptFor(code) {
    const client = new JsonClient(setting.server.url);
    return Object.assign(client, (await client.request('POST', 'api/session', { code })).body);
  }

  /** One round of ultra, in which each script drops so many pieces and then as many rows as it is told. */
  async function playCup(teacher, enter, codes, rowsOf) {
    await teacher.button('Open the room').or(teacher.link('Enter the room')).click();
    await teacher.page.locator('.lobby, .cup-screen').waitFor();
    const code = /r\/(\w+)/.exec(teacher.page.url())[1];
    const pupil = await enter();
    const sockets = (await Promise.all(codes.map(scriptFor))).map((script) => script.connect(code));
    await teacher.page.evaluate(() => {
      const { connection } = document.querySelector('gh-room').controller;
      connection.send({ type: 'sit', seated: false });
      connection.send({ type: 'cup', rounds: [{ game: 'tetris', mode: 'ultra', seconds: 8 }] });
    });
    await sockets[0].until(
      'room',
      ({ seats, cup }) => seats.length === codes.length + 1 && cup.rounds === 1,
    );
    await teacher.button('Start the cup').click();
    for (const [nth, socket] of sockets.entries()) {
      await socket.until('room', ({ phase }) => phase === 'playing');
      for (const _ of range(rowsOf(nth)))
        socket.send({ type: 'input', input: { action: 'softDrop' } });
    }
    await pupil.stage('running');
    await pupil.press('Space');
    const { cup } = await sockets[0].until('room', (room) => room.cup.finished);
    // The last three give up their seats, which would otherwise be held for two minutes.
    for (const socket of sockets.slice(-3)) socket.send({ type: 'leave' });
    await sockets[0].until('room', ({ seats }) => seats.length === codes.length - 2);
    await Promise.all(sockets.map((socket) => socket.close()));
    await pupil.see('You won the cup');
    return { cup, pupil };
  }

  it('takes a pasted class of 30 through two cups on changed devices and a restart, to the right season', async () => {
    const { teacher, link } = await found('Class 5B');
    const clubPage = teacher.page.url();
    await teacher.button('Add a list of names').click();
    await teacher.page.locator('textarea').fill(`${SHEET}\n31\tann lee\tx@example.com`);
    await teacher.see('“ann lee” comes twice');
    await teacher.page.locator('textarea').fill(SHEET);
    await teacher.button('Add them').click();
    await expect.poll(() => teacher.page.locator('.code-sheet .qr').count()).toBe(30);
    expect(await teacher.page.locator('.code-sheet h2').allInnerTexts()).toEqual(NAMES);
    const [annsCode, ...codes] = await teacher.page.locator('.code-sheet b').allInnerTexts();
    await teacher.button('Done').click();
    await teacher.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

    async function byScanning() {
      const ann = await setting.visitor(PHONE);
      await ann.go(`code#${annsCode}`);
      await ann.button('Sign in').tap();
      await ann.button('I’m ready').waitFor();
      return ann;
    }
    const first = await playCup(teacher, byScanning, codes, (nth) => 1 + (nth % 10));
    await first.pupil.context.close();

    await setting.server.restart('SIGKILL');
    async function byTyping() {
      const ann = await setting.visitor(DESKTOP);
      await ann.go(link);
      await ann.link('I have a personal code').click();
      await ann.page.getByRole('textbox').fill(annsCode.toLowerCase().replaceAll('-', ' '));
      await ann.press('Enter');
      await ann.page.waitForURL(/\/r\//);
      return ann;
    }
    await teacher.go(clubPage);
    // The last three are away in the second week.
    const second = await playCup(teacher, byTyping, codes.slice(0, -3), (nth) => 10 - (nth % 7));

    const pointsIn = ({ table }, name) => {
      const own = table.find(({ player }) => player.name === name);
      return (
        own &&
        Math.ceil((100 * table.filter(({ place }) => place >= own.place).length) / table.length)
      );
    };
    const scores = NAMES.map((name) => [
      name,
      pointsIn(first.cup, name),
      pointsIn(second.cup, name),
    ]);
    const totalOf = ([, one, two = 0]) => one + two;
    const placeOf = (own) => 1 + scores.filter((other) => totalOf(other) > totalOf(own)).length;
    const wanted = scores.map((row) => [placeOf(row), ...row, totalOf(row)]);
    expect([first.cup.table.length, second.cup.table.length, wanted[0]]).toEqual([
      30,
      27,
      [1, 'Ann Lee', 100, 100, 200],
    ]);

    await teacher.go(clubPage);
    await teacher.link('Cup 2').waitFor();
    const shown = await teacher.page
      .locator('.season-table tbody tr')
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll('.place, .name, td')]
            .map((cell) => cell.textContent.trim())
            .join(),
        ),
      );
    expect(shown.toSorted()).toEqual(
      wanted.map((row) => row.map((cell) => cell ?? '–').join()).sort(),
    );
    const [download] = await Promise.all([
      teacher.page.waitForEvent('download'),
      teacher.link('Download CSV').click(),
    ]);
    const csv = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n')
      .slice(1);
    expect(csv).toEqual(shown.map((row) => row.replace('–', '').replace('=', "'=")));

    const ann = second.pupil;
    await ann.go('leaderboards/tetris-ultra');
    await ann.link('王小明').waitFor();
    await ann.button('Sign out').click();
    await ann.page.getByRole('heading', { name: 'Sign in with a code' }).waitFor();
    await ann.go('leaderboards/tetris-ultra');
    await ann.see('Nobody is on this board yet');
  });

  it('is joined by its link, by a guest who then moves to another device', async () => {
    const { teacher, link } = await found('Third floor');
    const bob = await setting.visitor(PHONE);
    await bob.go(link);
    await bob.button('Join the club').tap();
    await bob.see('The room is not open yet');
    expect(await bob.width()).toBe(360);
    await teacher.see('2 members');

    await bob.go('account');
    await bob.button('Show a code').tap();
    const laptop = await setting.visitor();
    await laptop.go(`code#${await bob.page.locator('.transfer b').innerText()}`);
    await laptop.button('Sign in').click();
    await teacher.button('Open the room').click();
    await laptop.link('Enter the room').click();
    await teacher.see(await bob.name());
    expect(await laptop.name()).toBe(await bob.name());
  });
});
