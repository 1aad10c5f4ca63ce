import AxeBuilder from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { playDailyTetris, scoreInMarathon } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { startServer } from '../../support/server/built-server.ts';
import { chromiumPath } from '../../support/services/programs.ts';

async function expectNoViolation({ page }, state) {
  await page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('.loading'),
  );
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Loading axe takes longer than most checks, so a document that has it keeps it.
    const { violations } = (await page.evaluate(() => 'axe' in window))
      ? await page.evaluate(async () => ({
          violations: (await window.axe.run({ resultTypes: ['violations'] })).violations,
        }))
      : await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
}

/** As a link does, without loading the app again. */
async function turnTo(visitor, path, words) {
  await visitor.page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `./${path}`);
  await visitor.see(words);
}

describe.skipIf(!chromiumPath)('axe finds nothing, in either theme,', { timeout: 180_000 }, () => {
  const setting = useBrowser();

  it('on any page, or a snake’s board', async () => {
    const ann = await setting.visitor();
    await ann.go();
    const script = await ann.asScript(setting.server);
    const { matchId } = await scoreInMarathon(script, 1);
    await script.request('PUT', 'api/players/me/password', { password: 'correct horse' });
    const { club } = (await script.request('POST', 'api/clubs', { name: 'Thursdays' })).body;
    await script.request('POST', `api/clubs/${club.id}/roster`, { text: 'Pia' });
    await playDailyTetris(script, 1);
    const { boards } = await script.get('api/leaderboards');
    await ann.page.reload();
    const pages = [
      [`leaderboards/${boards.find(({ mode }) => mode === 'marathon').id}`, 'Watch'],
      ['leaderboards', 'You set the record'],
      [`challenge/${matchId}-${script.player.id}`, 'First attempts'],
      ['clubs', 'Thursdays'],
      [`clubs/${club.id}`, 'Pia'],
      ['code', 'Sign in'],
      ['', 'Unfinished games'],
      ['daily', 'Total'],
      ['replays', 'Tetris marathon'],
      [`players/${script.player.id}`, 'Recent matches'],
      ['account', 'Your data'],
      ['help/sudoku', 'Pausing'],
      ['about', 'Credits'],
      ['maze/algorithms', 'Wilson'],
      ['sudoku/editor', 'An empty grid'],
      ['nowhere', 'The address may be mistyped'],
      ['r/ZZZZZZ', 'There is no such room'],
    ];
    for (const [path, words] of pages) {
      await turnTo(ann, path, words);
      await expectNoViolation(ann, `/${path}`);
    }
    await turnTo(ann, `r/${await script.createRoom('snake', 'classic')}`, 'tap to start');
    await expectNoViolation(ann, 'snake');
    await ann.context.setOffline(true);
    await turnTo(ann, 'daily', 'That did not load');
    await expectNoViolation(ann, 'offline');
  });

  it('at the gate of a private server', async () => {
    const ann = await setting.visitor(PHONE, await startServer({ JOIN_PASSWORD: 'barley' }));
    await ann.go();
    await expectNoViolation(ann, 'gate');
  });

  it('in a lone sudoku, from its hint to its replay', async () => {
    const ann = await setting.visitor();
    await ann.pick('Sudoku');
    await ann.stage('running');
    await ann.press('f', '1', 'h');
    await ann.page.locator('.sudoku-hint .primary').waitFor();
    await expectNoViolation(ann, 'hint');
    await ann.press('p');
    await ann.stage('paused');
    await expectNoViolation(ann, 'pause');
    await ann.button('Give up').click();
    await expectNoViolation(ann, 'question');
    await ann.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
    await ann.stage('finished');
    await expectNoViolation(ann, 'result');
    await ann.link('Watch replay').click();
    await ann.stage('replayed');
    await ann.press('End');
    await expectNoViolation(ann, 'viewer');
  });

  it('in a tetris match, from its lobby to its podium', async () => {
    const ann = await setting.visitor();
    const rival = await ann.host(setting.server, 'tetris', 'versus');
    rival.send({ type: 'chat', text: 'Good luck' });
    await ann.see('Good luck');
    await expectNoViolation(ann, 'lobby');
    await ann.button('Start').click();
    await ann.button('Controls').click();
    await ann.button('Add a key for Hold').waitFor();
    await expectNoViolation(ann, 'controls');
    await ann.button('Done').click();
    await ann.stage('running');
    await expectNoViolation(ann, 'play');
    rival.send({ type: 'resign' });
    await ann.see('You won');
    await expectNoViolation(ann, 'podium');
  });

  it('in a maze race on a phone, whose bar holds all of a host’s buttons', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.host(setting.server, 'maze', 'race');
    await ann.button('Start race').tap();
    await ann.stage('countdown');
    await expectNoViolation(ann, 'countdown');
    await ann.stage('running');
    await expectNoViolation(ann, 'play');
    expect(await ann.width()).toBe(360);
  });
});
