import { describe, expect, it } from 'vitest';
import { MODES } from '../../../shared/games/registry.ts';
import { snakeClassic } from '../../../shared/games/snake/modes.ts';
import { tetrisVersus } from '../../../shared/games/tetris/modes.ts';
import { verifyReplay } from '../../../shared/match/replay.ts';
import { MAX_REPLAY_BYTES } from '../../../shared/protocol/limits.ts';
import { finishMaze } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { recordedReplay } from '../../support/games/replays.ts';
import { gridhall } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const slider = ({ page }) => page.getByRole('slider', { name: 'Position in the replay' });
const tickOf = async (visitor) => Number(await slider(visitor).inputValue());

async function choose({ page }, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const file = { name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

describe.skipIf(!chromiumPath)('replays', { timeout: 120_000 }, () => {
  const setting = useBrowser();

  async function arrive(path, device) {
    const visitor = await setting.visitor(device);
    await visitor.go(path);
    return visitor;
  }

  /** Runs a short maze, and goes to its replay. */
  async function runAndWatch() {
    const ann = await setting.visitor();
    await ann.prefer({ 'maze.race.size': 'easy', 'maze.race.algorithm': 'prim' });
    await ann.pick('Maze');
    await ann.stage('running');
    const route = routeThrough(await ann.maze());
    await ann.walk(route);
    await ann.page.getByRole('link', { name: /watch/i }).first().click();
    await ann.stage('replayed');
    return { ann, route };
  }

  it('shows a file of every mode on its own board, up to the match’s last view', async () => {
    const ann = await arrive('replays');
    for (const mode of MODES) {
      const replay = recordedReplay(mode);
      await choose(ann, replay);
      await expect.poll(() => tickOf(ann), { timeout: 15_000 }).toBeGreaterThan(0);
      await ann.press('End');
      await ann.button('Watch again').waitFor();
      const { state } = verifyReplay(MODES, replay);
      expect(await ann.view()).toEqual(mode.rules.view(state, replay.standings[0].seat));
      await ann.button('Close').click();
    }
  });

  it('pauses, seeks, changes speed and player by keys, also from the slider', async () => {
    const ann = await arrive('replays');
    const replay = recordedReplay(tetrisVersus);
    await choose(ann, replay);
    await ann.button('Pause').waitFor();
    await ann.press('Space', 'Home', 'ArrowRight', 'KeyK', 'ArrowUp', 'KeyN');
    await expect.poll(() => tickOf(ann)).toBe(301);
    expect(await ann.button('2×').getAttribute('aria-pressed')).toBe('true');
    expect(await ann.page.locator('.well-owner .name').innerText()).toBe(
      replay.standings[1].player.name,
    );

    await slider(ann).fill('400');
    await slider(ann).press('ArrowLeft');
    await expect.poll(() => tickOf(ann)).toBe(100);
    await ann.press('Space');
    await expect.poll(() => tickOf(ann)).toBeGreaterThan(100);
  });

  it('says what is wrong with a file, and then takes a dropped one', async () => {
    const ann = await arrive('replays');
    const replay = recordedReplay(snakeClassic);
    const faults = [
      [JSON.stringify(replay).slice(0, 500), 'not a Gridhall replay'],
      [{ ...replay, rulesVersion: 99 }, 'rules that this Gridhall does not have'],
      [{ ...replay, standings: [{ ...replay.standings[0], score: 9990 }] }, 'damaged or altered'],
      [' '.repeat(MAX_REPLAY_BYTES + 1), 'at most 16 MiB'],
    ];
    for (const [content, words] of faults) {
      await choose(ann, content);
      await expect.poll(() => ann.page.getByRole('alert').innerText()).toContain(words);
    }
    const dataTransfer = await ann.page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'match.json'));
        return transfer;
      },
      `\uFEFF${JSON.stringify(replay)}`,
    );
    await ann.page.dispatchEvent('.replay-drop', 'drop', { dataTransfer });
    await ann.stage('replayed');
  });

  it('says why a stored replay cannot be had', async () => {
    const ann = await arrive('replays/0123456789abcdef');
    const heading = () => ann.page.locator('.notice h2').innerText();
    expect(await heading()).toBe('There is no such replay');
    const notices = { replay_secret: 'is still secret', replay_expired: 'has expired' };
    for (const [code, words] of Object.entries(notices)) {
      const json = { error: { code, message: '' } };
      await ann.page.route('**/replay', (route) => route.fulfill({ status: 403, json }));
      await ann.page.reload();
      expect(await heading()).toContain(words);
    }
  });

  it('links to a moment, which opens paused on a phone with the board and controls in sight', async () => {
    const { ann } = await runAndWatch();
    await ann.button('Pause').click();
    await slider(ann).fill('100');
    await ann.button('Share').click();
    await ann.button('Copy link').click();
    await ann.see('Copied');
    const link = await ann.page.getByLabel('Link to this moment').inputValue();
    expect(new URL(link).search).toBe('?t=1.67&seat=0');

    const bob = await arrive(`.${new URL(link).pathname}?t=1.67&seat=0`, PHONE);
    await bob.button('Play').waitFor();
    expect(await bob.view()).toEqual(await ann.view());
    const [board, controls] = await Promise.all(
      ['.stage-board canvas', '.transport'].map((part) => bob.page.locator(part).boundingBox()),
    );
    expect(board.y + board.height).toBeLessThanOrEqual(controls.y);
    expect(await bob.page.evaluate(() => document.body.scrollWidth)).toBe(PHONE.viewport.width);
    await bob.button('Play').tap();
    await expect.poll(() => tickOf(bob)).toBeGreaterThan(100);
  });

  it('shows today’s name, and offers no ghost of a player who is off the boards', async () => {
    const runner = await JsonClient.join(setting.server.url, { name: 'Before' });
    const { matchId } = await finishMaze(runner);
    await runner.request('PATCH', 'api/players/me', { name: 'After' });
    const ann = await arrive(`replays/${matchId}`);
    await ann.button('Race this ghost').waitFor();
    expect(await ann.page.locator('.final-standings').innerText()).toContain('After');

    await gridhall(['admin', 'ban', runner.player.id], setting.server.settings).exited;
    await Promise.all([ann.page.waitForResponse(`**/api/matches/${matchId}`), ann.page.reload()]);
    expect(await ann.page.locator('.final-standings').innerText()).toContain('—');
    expect(await ann.button('Race this ghost').count()).toBe(0);
  });

  it('races a ghost through its own maze, with nothing to choose and nobody to invite', async () => {
    const { ann, route } = await runAndWatch();
    await ann.button('Race this ghost').click();
    await ann.stage('running');
    await ann.see('Ghost race');
    expect(routeThrough(await ann.maze())).toEqual(route);
    expect(await ann.page.locator('.picker, gh-chat, .presence:not(:empty), .code').count()).toBe(
      0,
    );
    await expect.poll(async () => (await ann.view()).racers[1].steps).toBeGreaterThan(3);

    await ann.button('Start again').click();
    await ann.stage('countdown');
    await ann.stage('running');
    await ann.walk(route);
    await ann.see('Unranked, because you raced a ghost');
  });

  it('asks before a daily’s one ranked attempt is thrown away, and not in practice', async () => {
    const ann = await arrive();
    await ann.name();
    const { code } = await ann.page.evaluate(async () =>
      (await fetch('api/dailies/sudoku', { method: 'POST' })).json(),
    );
    await ann.go(`r/${code}`);
    await ann.stage('running');
    await ann.see('Daily challenge');
    expect(await ann.page.locator('.picker, gh-save-button').count()).toBe(0);

    await ann.button('Start again').click();
    await ann.page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
    await ann.see('Practice');
    await ann.stage('running');
    await ann.button('Start again').click();
    expect(await ann.page.getByRole('dialog').count()).toBe(0);
  });
});
