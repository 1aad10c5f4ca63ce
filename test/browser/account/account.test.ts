import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scoreInMarathon } from '../../support/browser/rivals.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { PHONE } from '../../support/browser/visitor.ts';
import { gridhall } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const PASSWORD = 'correct horse';

describe.skipIf(!chromiumPath)('the account page', { timeout: 60_000 }, () => {
  const setting = useBrowser();

  async function arrive(options) {
    const visitor = await setting.visitor(options);
    await visitor.go('account');
    visitor.script = await visitor.asScript(setting.server);
    return visitor;
  }

  /** Fills in a section's fields, each known by its `autocomplete`, and sends them. */
  async function submit(visitor, section, values) {
    const form = visitor.page.getByRole('region', { name: section, exact: true });
    for (const [purpose, value] of Object.entries(values))
      await form.locator(`[autocomplete=${purpose}]:visible`).fill(value);
    await visitor.press('Enter');
  }

  async function withAccount(name, options) {
    const visitor = await arrive(options);
    await submit(visitor, 'Your name', { nickname: name });
    await visitor.see('Saved');
    await submit(visitor, 'Password', { 'new-password': PASSWORD });
    await visitor.see('The name is now yours.');
    return visitor;
  }

  const signIn = (visitor, username, password) =>
    submit(visitor, 'Sign in', { username, 'current-password': password });

  async function exported(visitor) {
    const [download] = await Promise.all([
      visitor.page.waitForEvent('download'),
      visitor.link('Export my data').click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }

  it('carries a player and their results to a second browser, and signs out there alone', async () => {
    const ann = await withAccount('王小明');
    await scoreInMarathon(ann.script, 2);
    const phone = await arrive(PHONE);
    await signIn(phone, '王小明', 'a wrong guess');
    await phone.see('That password does not go with that name.');
    await signIn(phone, '王小明', PASSWORD);
    await phone.see('You are signed in.');
    expect([await phone.name(), await phone.width()]).toEqual(['王小明', 360]);
    await phone.link('Your profile').click();
    await phone.see('Tetris marathon');

    await phone.link('Account').click();
    await phone.button('Sign out').click();
    await phone.see('You are signed out.');
    await ann.page.reload();
    expect([(await phone.name()) === '王小明', await ann.name()]).toEqual([false, '王小明']);
  });

  it('warns a guest whose results would stay behind', async () => {
    await withAccount('Grace');
    const guest = await arrive();
    await scoreInMarathon(guest.script, 1);
    await signIn(guest, 'Grace', PASSWORD);
    await guest.see('Leave this guest behind?');
    await guest.button('Cancel').click();
    expect(await guest.name()).toBe(guest.script.player.name);
    await guest.button('Sign in').click();
    await guest.page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
    await expect.poll(() => guest.name()).toBe('Grace');
  });

  it('refuses a short password and an account’s name, and changes a password given the old one', async () => {
    const [ann, bob] = [await withAccount('Ada'), await arrive()];
    await submit(bob, 'Your name', { nickname: 'ada' });
    await bob.see('An account already has that name.');
    await submit(bob, 'Password', { 'new-password': 'short' });
    await bob.see('A password needs 8 to 200 characters.');
    await submit(ann, 'Password', {
      'current-password': PASSWORD,
      'new-password': 'battery staple',
    });
    await ann.see('Changed.');
    await signIn(bob, 'Ada', 'battery staple');
    await expect.poll(() => bob.name()).toBe('Ada');
  });

  it('exports a player’s data, and deletes it given the password', async () => {
    const ann = await withAccount('Leaver');
    const { matchId } = await scoreInMarathon(ann.script, 1);
    expect(await exported(ann)).toContain(matchId);
    await ann.button('Delete my data').click();
    const password = ann.page.getByRole('dialog').getByLabel('Password');
    await password.fill('a wrong guess');
    await ann.press('Enter');
    await ann.see('That password does not go');
    await password.fill(PASSWORD);
    await ann.press('Enter');
    await ann.see('Your data is deleted.');
    const board = await new JsonClient(setting.server.url).get('api/leaderboards/tetris-marathon');
    expect([JSON.stringify(board).includes('Leaver'), (await ann.name()) === 'Leaver']).toEqual([
      false,
      false,
    ]);
  });

  it('has every tab follow a sign-out, and never lets one delete the player who came after', async () => {
    const ann = await withAccount('Two tabs');
    const [first, second, deaf] = [ann.page, await ann.openTab(), await ann.openTab()];
    await ann.button('Delete my data').click();
    await deaf.addInitScript(() => {
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
      document.addEventListener('visibilitychange', (event) => event.stopImmediatePropagation());
    });
    for (ann.page of [deaf, second]) await ann.go('account');
    await deaf.getByRole('button', { name: 'Delete my data' }).click();
    await ann.button('Sign out').click();
    await ann.see('You are signed out.');
    const guest = await ann.name();

    await first.locator('.me', { hasText: guest }).waitFor();
    expect(await first.getByRole('dialog').count()).toBe(0);

    ann.page = deaf;
    await deaf.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
    const [answer] = await Promise.all([deaf.waitForResponse(/players\/me$/), ann.press('Enter')]);
    expect(answer.status()).toBe(409);
    await deaf.locator('.me', { hasText: guest }).waitFor();
  });

  it('tells a device that a change of password has signed it out, until it signs in', async () => {
    const [ann, phone] = [await withAccount('Moved on'), await arrive(PHONE)];
    await signIn(phone, 'Moved on', PASSWORD);
    await phone.see('You are signed in.');
    await ann.see('It is also the name that you sign in with.');
    await ann.button('Show password').last().click();
    expect(await ann.page.getByLabel('New password').getAttribute('type')).toBe('text');
    await submit(ann, 'Password', { 'current-password': PASSWORD, 'new-password': 'another one' });
    await ann.see('Changed.');

    await phone.link('Daily').click();
    await phone.see('This browser is now a new guest.');
    expect([(await phone.name()) === 'Moved on', await phone.width()]).toEqual([false, 360]);
    await phone.link('Sign in').click();
    await signIn(phone, 'Moved on', 'another one');
    await phone.see('You are signed in.');
    expect(await phone.page.getByText('You were signed out').count()).toBe(0);
  });

  it('asks for cookies only in a browser that keeps none', async () => {
    const visitor = await setting.visitor();
    await visitor.page.route('**/api/players', (route) =>
      route.fulfill({ json: { player: { id: 'unkept', name: 'Unkept' } } }),
    );
    await visitor.go('account');
    await submit(visitor, 'Your name', { nickname: 'Anyone' });
    expect(await visitor.page.getByRole('alert').innerText()).toMatch('Allow cookies');
  });

  it('tells a banned player so, who can still export and delete', async () => {
    const ann = await arrive();
    const { id } = ann.script.player;
    await gridhall(['admin', 'ban', id], setting.server.settings).exited;
    await ann.go();
    await ann.see('has banned you from playing');
    await ann.link('Export or delete your data').click();
    await ann.see('You are banned');
    expect(await exported(ann)).toContain(id);
    await ann.button('Delete my data').click();
    await ann.button('Delete for good').click();
    await ann.see('Your data is deleted.');
  });
});
