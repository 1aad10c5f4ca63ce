import { beforeAll, describe, expect, it } from 'vitest';
import { ODD_NAMES, playDailyTetris } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

describe.skipIf(!chromiumPath)('the daily challenge', { timeout: 60_000 }, () => {
  const setting = useBrowser();
  const challenge = ({ page }, title) => page.locator('.challenges li', { hasText: title });

  beforeAll(async () => {
    for (const [index, name] of ODD_NAMES.entries())
      await playDailyTetris(await JsonClient.join(setting.server.url, { name }), 6 - index);
  }, 60_000);

  it('ranks the first attempt, gives a line to share, and then offers practice', async () => {
    const ann = await setting.visitor();
    await ann.go();
    await challenge(ann, 'Tetris').getByRole('button', { name: 'Play' }).click();
    await ann.stage('running');
    await ann.press('Space');
    await ann.giveUp();
    await ann.see(/^Your rank on /);
    const line = await ann.page.getByLabel('Result to share').inputValue();
    expect(line).toMatch(
      /^Gridhall daily [\d-]+ · Tetris \d+ \(5th\) · Streak: 1 day · http:.*\/daily$/,
    );
    await ann.button('Copy result').click();
    await ann.button('Copied').waitFor();
    expect([
      await ann.button('Invite friends').count(),
      await ann.link('Watch replay').count(),
    ]).toEqual([0, 0]);

    await ann.button('Practise').click();
    await ann.stage('running');
    await ann.giveUp();
    await ann.see('Practice: only your first attempt');
    expect(await ann.page.getByRole('list', { name: 'Top three' }).innerText()).toContain('王小明');
    await ann.link('Today’s challenges').click();
    expect(await challenge(ann, 'Tetris').innerText()).toMatch(/5th\s+Practise/);
    expect(await ann.page.getByLabel('Result to share').inputValue()).toBe(line);
    expect(await ann.page.locator('tr.you .score').innerText()).toBe('20');
  });

  it('that is left half-way waits on the home page, marked as a daily', async () => {
    const ann = await setting.visitor();
    await ann.go('daily');
    await challenge(ann, 'Sudoku').getByRole('button', { name: 'Play' }).click();
    await ann.stage('running');
    const room = ann.page.url();
    await ann.go();
    await ann.see(/^Daily, /);
    await challenge(ann, 'Sudoku').getByRole('button', { name: 'Resume' }).click();
    await expect.poll(() => ann.page.url()).toBe(room);
  });

  it('that a page shows from before midnight is refused, and spends no attempt', async () => {
    const ann = await setting.visitor();
    await ann.go();
    const today = await (await ann.asScript(setting.server)).get('api/dailies');
    await ann.page.route(/api\/dailies\??$/, (route) =>
      route.fulfill({ json: { ...today, date: '2020-01-01' } }),
    );
    await ann.go('daily');
    await challenge(ann, 'Maze').getByRole('button', { name: 'Play' }).click();
    await ann.see('That day is over');
    expect(ann.page.url()).toMatch(/daily$/);
  });

  it('has a board for each game and day, without replays until the day is over, on a phone', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.go('daily');
    const names = () => ann.page.locator('tbody .name').allInnerTexts();
    await expect.poll(names).toEqual(expect.arrayContaining(ODD_NAMES));
    expect(await ann.width()).toBe(360);
    await ann.link('Tetris').click();
    await ann.see('replays are secret');
    await expect.poll(names).toEqual(expect.arrayContaining(ODD_NAMES));
    expect([await ann.link('Watch').count(), await ann.width()]).toEqual([0, 360]);
    await ann.link('Day before').click();
    await ann.see('on that day');
    expect(ann.page.url()).toMatch(/daily\?game=tetris&date=\d{4}-\d\d-\d\d$/);
  });

  it.each(['2999-01-01', '2020-02-31', 'soon'])('shows today for the date %s', async (date) => {
    const ann = await setting.visitor();
    await ann.go(`daily?date=${date}`);
    await ann.see('王小明');
    expect(await ann.link('Day after').count()).toBe(0);
  });
});
