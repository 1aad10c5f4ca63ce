import { beforeAll, describe, expect, it } from 'vitest';
import { finishMaze, ODD_NAMES, scoreInMarathon } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const MARATHON = 'leaderboards/tetris-marathon';
const REFRESH = { timeout: 15_000 };

describe.skipIf(!chromiumPath)('in a browser', { timeout: 60_000 }, () => {
  const setting = useBrowser();
  const join = (body) => JsonClient.join(setting.server.url, body);
  const rowOf = ({ page }, name) => page.getByRole('row').filter({ hasText: name });

  async function arrive(options) {
    const visitor = await setting.visitor(options);
    await visitor.go();
    visitor.script = await visitor.asScript(setting.server);
    return visitor;
  }

  beforeAll(async () => {
    const odd = ODD_NAMES.map(async (name) => scoreInMarathon(await join({ name }), 6));
    const crowd = Array.from({ length: 24 }, async () => scoreInMarathon(await join(), 3));
    await Promise.all([...odd, ...crowd]);
  }, 60_000);

  describe('a leaderboard', () => {
    it('shows any name as text, in a row that keeps its order on a phone', async () => {
      const ann = await arrive(PHONE);
      await ann.go(MARATHON);
      for (const name of ODD_NAMES) {
        const row = rowOf(ann, name);
        expect(await row.locator('.name').innerText()).toBe(name);
        const [rank, player, score] = await Promise.all(
          ['.rank', '.name', '.score'].map((part) => row.locator(part).boundingBox()),
        );
        expect([rank.x < player.x, player.x + player.width <= score.x]).toEqual([true, true]);
      }
      expect(await ann.width()).toBe(360);
    });

    it('pins the player’s row with its neighbours, and has an address for each view', async () => {
      const ann = await arrive();
      const { matchId } = await scoreInMarathon(ann.script, 1);
      await ann.go(MARATHON);
      const own = ann.page.locator('tr.you');
      expect(await own.locator('.rank').innerText()).toBe('29');
      expect(await own.locator('.gap').innerText()).toMatch(/^−\d+$/);
      expect((await own.boundingBox()).y).toBeLessThan(800);
      expect(await ann.page.locator('tbody .player').count()).toBe(20 + 3);
      expect(await own.getByRole('link', { name: 'Watch' }).getAttribute('href')).toBe(
        `replays/${matchId}?player=${ann.script.player.id}`,
      );

      await ann.link('Week').click();
      await ann.link('6 more').click();
      expect(ann.page.url()).toContain(`${MARATHON}?period=week&page=2`);
      await ann.page.reload();
      await expect.poll(() => ann.page.locator('tbody .player').count()).toBe(9);
      expect(await ann.page.getByLabel('Bots only').count()).toBe(0);
      await scoreInMarathon(await join({ name: 'Robot', bot: true }), 1);
      await ann.page.reload();
      await ann.page.getByLabel('Bots only').click();
      await ann.see('Robot');
      expect(ann.page.url()).toMatch(/marathon-bots\?period=week$/);
    });

    it('takes in a new score without losing the focus, and keeps its rows when a refresh fails', async () => {
      const ann = await arrive();
      const climber = await join({ name: 'Climber' });
      await scoreInMarathon(climber, 5);
      await ann.go(MARATHON);
      const link = rowOf(ann, 'Climber').getByRole('link', { name: 'Watch' });
      await link.focus();
      await scoreInMarathon(climber, 9);
      await expect
        .poll(() => rowOf(ann, 'Climber').locator('.rank').innerText(), REFRESH)
        .toBe('1');
      expect(await link.evaluate((element) => element === document.activeElement)).toBe(true);

      await ann.page.route('**/api/leaderboards/*', (route) => route.abort());
      await ann.page.waitForEvent('requestfailed');
      expect(await link.isVisible()).toBe(true);
    });

    it('starts a race against a row’s ghost, even the player’s own, which ends with the gap', async () => {
      const ann = await arrive();
      await finishMaze(ann.script);
      await ann.go('leaderboards/maze-race-prim-easy');
      await ann.button('Race ghost').click();
      await ann.stage('running');
      await ann.walkUntil(0);
      await ann.see(/ s (behind|ahead of) the ghost/);
      await ann.see('Unranked, because you raced a ghost');
      expect(await ann.page.locator('.podium .tag').allInnerTexts()).toEqual(['Ghost']);
      expect(await ann.button('Back to the lobby').count()).toBe(0);
      await ann.button('Race again').click();
      await ann.stage('running');
    });
  });

  describe('a result', () => {
    it('lets a guest set the name that goes on the board', async () => {
      const ann = await arrive();
      await ann.prefer({ 'tetris.mode': 'classic' });
      await ann.pick('Tetris');
      await ann.stage('running');
      await ann.giveUp();
      await ann.see('Your rank');
      expect(await ann.page.getByText('Personal best').count(), 'a score of 0').toBe(0);
      await ann.button('Set your name').click();
      await ann.page.getByRole('textbox', { name: /Shown in rooms/ }).fill('Zoë');
      await ann.press('Enter');
      await expect
        .poll(() => ann.page.getByRole('list', { name: 'Top three' }).innerText())
        .toContain('Zoë');
      await ann.link('See the leaderboard').click();
      await rowOf(ann, 'Zoë').waitFor();
    });

    it('shows a rating’s change', async () => {
      const [ann, bob] = [await arrive(), await join()];
      const code = await bob.createRoom('tetris', 'versus');
      const socket = bob.connect(code);
      await ann.go(`r/${code}`);
      await socket.until('room', ({ seats }) => seats.length === 2);
      async function annLoses() {
        socket.send({ type: 'start' });
        await ann.stage('running');
        // Her page is ahead of the server, for which play may not yet have begun.
        await socket.until('room', ({ phase }) => phase === 'playing');
        await ann.button('Give up').click();
        await ann.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
        await ann.see('You came 2nd');
      }
      await annLoses();
      expect(await ann.page.locator('.rating').innerText()).toMatch(/Your rating\s+\d{3}\s+−\d+/);
      await socket.close();
    });
  });

  describe('a profile', () => {
    it('is reached from a row, with bests, a chart and pages of matches, on a phone', async () => {
      const [ann, regular] = [await arrive(PHONE), await join({ name: 'Regular' })];
      for (let match = 0; match < 11; match++) await scoreInMarathon(regular, 1 + (match % 7));
      await ann.go(MARATHON);
      await ann.link('Regular').click();
      const chart = ann.page.getByRole('img', { name: /From oldest to newest/ });
      await expect.poll(() => chart.locator('rect').count()).toBe(11);
      await ann.see(/\d+\w\w of \d+/);
      await expect.poll(() => ann.link('Watch').count()).toBe(10);
      expect(await ann.width()).toBe(360);
      await ann.button('Older').click();
      await expect.poll(() => ann.link('Watch').count()).toBe(1);
    });

    it('of nobody says so', async () => {
      const ann = await setting.visitor();
      await ann.go('players/nobody');
      expect(await ann.page.locator('.notice h2').innerText()).toBe('There is no such player');
    });
  });
});
