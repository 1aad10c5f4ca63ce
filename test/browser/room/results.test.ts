import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const TINY = { width: 3, height: 3 };

describe.skipIf(!chromiumPath)('the end of a match', { timeout: 90_000 }, () => {
  const setting = useBrowser();

  it('is explained to one who gave up and shown to a latecomer, under its own options', async () => {
    const [ann, cat] = [await setting.visitor(PHONE), await setting.visitor(SIDEWAYS)];
    const rival = await ann.host(setting.server, 'maze', 'race', TINY);
    await ann.button('Start race').click();
    await ann.stage('running');
    await cat.page.goto(ann.page.url());
    await cat.see('You are watching');

    await ann.button('Give up').click();
    await ann.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
    await ann.see('You gave up. For now you are 2nd of 2.');
    expect(await ann.page.locator('.stage-pad').count()).toBe(0);

    for (const move of routeThrough(rival.last('view').view)) {
      const at = () => String(rival.last('view').view.racers[1].at);
      const before = at();
      rival.send({ type: 'input', input: { move } });
      await rival.until('view', () => at() !== before);
    }
    await Promise.all([ann.see('You came 2nd'), cat.see('Final standings')]);
    const [podium, buttons] = await Promise.all(
      ['.podium', '.next-steps'].map((part) => cat.page.locator(part).boundingBox()),
    );
    expect(podium.y + podium.height).toBeLessThanOrEqual(buttons.y);

    await ann.button('Back to the lobby').click();
    await ann.pickPreset('Classic');
    await ann.button(/^50 × 50/).click();
    await rival.until('room', ({ options }) => options.size === 'hard');
    rival.send({ type: 'ready', ready: true });
    await cat.see('1 of 2 want a rematch');
    expect(await cat.page.getByRole('banner').innerText()).toContain('3 × 3');
  });

  it('is not awaited by a watcher whose player has left', async () => {
    const ann = await JsonClient.join(setting.server.url, { name: 'Ann' });
    const code = await ann.createRoom('sudoku', 'race', { level: 'easy' });
    const socket = ann.connect(code);
    await socket.until('room');
    socket.send({ type: 'start' });
    await socket.until('room', ({ phase }) => phase === 'playing');
    socket.send({ type: 'input', input: { fillMarks: true } });
    const bob = await setting.visitor(PHONE);
    await bob.go(`r/${code}`);
    await bob.see('You are watching');
    await socket.close();
    await bob.see('The player has left');
    expect(await bob.page.locator('.stage').innerText()).not.toMatch(/Paused|get a seat/);
    await bob.link('Pick a board').click();
  });

  it('leaves a lobby’s Allow help behind when a lone player plays again', async () => {
    const ann = await setting.visitor(SIDEWAYS);
    await ann.go();
    const script = await ann.asScript(setting.server);
    await ann.go(`r/${await script.createRoom('maze', 'race', { help: true })}`);
    await ann.button(/^Start/).click();
    await ann.stage('running');
    await ann.giveUp();
    await ann.see('because this room allows help');
    await ann.button('Play again').click();
    await ann.stage('running');
    await ann.giveUp();
    expect(await ann.page.getByText(/^Unranked/).innerText()).toContain('a time needs a finish');
  });
});
