import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../../support/browser/setting.ts';
import { PHONE } from '../../../support/browser/visitor.ts';
import { chromiumPath } from '../../../support/services/programs.ts';

describe.skipIf(!chromiumPath)("a strong tetris player's tools", { timeout: 90_000 }, () => {
  const setting = useBrowser();
  const positionOf = ({ page }) => new URL(page.url()).searchParams;

  it('count finesse in a dig, and lead from its replay to practice with undo', async () => {
    const ann = await setting.visitor();
    await ann.prefer({ 'tetris.mode': 'dig', 'tetris.finesseCue': 'on' });
    await ann.pick('Tetris');
    await ann.stage('running');
    expect(await ann.stat('Lines')).toBe('0/18');
    await ann.press('ArrowLeft', 'ArrowRight', 'Space');
    await ann.page.locator('.finesse-cue').waitFor();
    await ann.giveUp();
    await ann.see('Finesse faults: 1');

    await ann.link('Watch replay').click();
    await ann.link('Practise from here').click();
    await ann.see('Nothing here is ranked');
    const start = positionOf(ann).get('rows');
    expect(start.split('-').filter((row) => row.includes('G'))).toHaveLength(10);
    await ann.press('Space');
    await expect.poll(() => positionOf(ann).get('rows')).not.toBe(start);
    await ann.press('u');
    await expect.poll(() => positionOf(ann).get('rows')).toBe(start);
  });

  it('let a phone practise by touch, and keep the position over a reload', async () => {
    const ann = await setting.visitor(PHONE);
    await ann.go('tetris/practice?next=OI');
    await ann.button('Hard drop').tap();
    await expect.poll(() => positionOf(ann).get('rows')).toBe('....OO....-....OO....');
    await ann.button('Undo').tap();
    await expect.poll(() => positionOf(ann).get('rows')).toBe('');
    await ann.button('Redo').tap();
    await expect.poll(() => positionOf(ann).get('next')).toMatch(/^I/);
    await ann.page.reload();
    await ann.button('Hard drop').tap();
    await expect.poll(() => positionOf(ann).get('rows')).toBe('...IIII...-....OO....-....OO....');
    expect(await ann.width()).toBe(360);
  });

  it('give a host the garbage options and the expert bot', async () => {
    const ann = await setting.visitor(PHONE);
    const rival = await ann.host(setting.server, 'tetris', 'versus');
    expect(await ann.button('Messy').isVisible()).toBe(false);
    await ann.page.getByText('More options').tap();
    await ann.page
      .getByRole('group', { name: 'Half attacks for' })
      .getByRole('button', { name: 'Rival' })
      .tap();
    await ann.see('Changed, so not rated');
    await ann.button('Expert').tap();
    const { options, seats } = await rival.until('room', (room) => room.seats.length === 3);
    expect([options.handicap, seats[2].player.strength, await ann.width()]).toEqual([
      seats[1].player.id,
      'expert',
      360,
    ]);
  });
});
