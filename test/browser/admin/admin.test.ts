import AxeBuilder from '@axe-core/playwright';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../support/browser/visitor.ts';
import { adminLinkOf, joinWithAccount, PASSWORD } from '../../support/server/admins.ts';
import { startServer } from '../../support/server/built-server.ts';
import { startProvider } from '../../support/services/oidc.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const SITE_NAME = 'The <b>Games</b> Hour of Class 5B';

describe.skipIf(!chromiumPath)('running a Gridhall from the browser', { timeout: 150_000 }, () => {
  const setting = useBrowser({ SITE_NAME, SITE_ABOUT: 'Ask <i>Ann</i>' });

  it('goes from a first start to an admin, a report and a new password', async () => {
    const { server } = setting;
    const root = await setting.visitor(PHONE);
    const inDialog = ({ page }, name) =>
      page.getByRole('dialog').getByRole('button', { name, exact: true });
    const tab = (name) =>
      root.page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).tap();
    const faults = async () =>
      (await new AxeBuilder({ page: root.page }).analyze()).violations.map(({ id }) => id);
    await root.go('about');
    await root.see('Ask <i>Ann</i>');
    expect([await root.page.title(), await root.width()]).toEqual([`About · ${SITE_NAME}`, 360]);
    await root.go('admin');
    await root.see('There is none yet');
    await root.go(`admin${(await adminLinkOf(server)).hash}`);
    await root.page.getByLabel('Name', { exact: true }).first().fill('Root');
    await root.page.getByLabel('New password').fill(PASSWORD);
    await root.button('Become the admin').tap();
    await root.see('WebSockets get through');
    await root.see('No backups are made');
    expect([await faults(), await root.width(), new URL(root.page.url()).hash]).toEqual([
      [],
      360,
      '',
    ]);

    const ann = await setting.visitor(DESKTOP);
    const rival = await ann.host(server, 'tetris', 'ultra');
    rival.send({ type: 'chat', text: 'something <rude>' });
    await ann.button('Report this line by Rival').click();
    await inDialog(ann, 'Report').click();
    await inDialog(ann, 'Close').click();
    await root.page.getByLabel('Such as').fill('Restarting at five');
    await root.button('Post').tap();
    await ann.see('Restarting at five');

    await root.link('Reports waiting: 1').tap();
    await root.see('something <rude>');
    expect([await faults(), await root.width()]).toEqual([[], 360]);
    await root.button('Ban').tap();
    await inDialog(root, 'Ban').click();
    expect((await rival.until('error')).code).toBe('banned');
    await root.button('Lift the ban').waitFor();
    await root.button('Close the report').click();
    await root.see('No report is waiting');

    await joinWithAccount(server.url, 'Forgetful');
    await tab('Players');
    await root.page.getByLabel('Search by name or id').fill('forget');
    await expect.poll(() => root.page.locator('summary').count()).toBe(1);
    await root.page.locator('summary').tap();
    expect([await faults(), await root.width()]).toEqual([[], 360]);
    await root.button('Reset password').click();
    const link = new URL(await root.page.getByLabel('Reset link').inputValue());
    await inDialog(root, 'Close').click();
    const forgetful = await setting.visitor(PHONE);
    await forgetful.go(link.pathname + link.hash);
    await forgetful.page.getByLabel('New password').fill('another horse');
    await forgetful.button('Set password').tap();
    await expect.poll(() => forgetful.name()).toBe('Forgetful');
    await forgetful.go(link.pathname + link.hash);
    await forgetful.see('This link has been used');

    await tab('Rooms');
    await root.button('Close the room').tap();
    await inDialog(root, 'Close the room').click();
    await ann.see('An admin has closed this room');
    await root.see('No room is open');
    await tab('Log');
    await root.see('Made Root an admin');
    expect(await root.page.locator('.rows p:first-child').allInnerTexts()).toEqual([
      expect.stringMatching(/^Closed room/),
      'Gave Forgetful a way to a new password',
      'Closed a report about Rival',
      'Banned Rival',
      'Posted the notice “Restarting at five”',
      'Made Root an admin',
    ]);
  });

  it('leads an invite link through the provider to its room, where that is the only way in', async () => {
    const provider = await startProvider();
    onTestFinished(provider.stop);
    provider.names = { ann: 'Ann Lee', bob: 'Bob Ray' };
    const server = await startServer({ ...provider.settings, OIDC_ONLY: 'on' });
    const [ann, bob] = [
      await setting.visitor(DESKTOP, server),
      await setting.visitor(PHONE, server),
    ];
    provider.admit(ann.home);
    const logIn = async (visitor, login) => {
      await visitor.page.getByLabel('Login').fill(login);
      await visitor.button('Continue').click();
    };
    await ann.go();
    await ann.button('Sign in').click();
    await logIn(ann, 'ann');
    await ann.page
      .getByRole('listitem', { name: 'Maze' })
      .getByRole('button', { name: 'With friends' })
      .click();
    await ann.page.waitForURL(/\/r\//);

    await bob.go(ann.page.url());
    await logIn(bob, '');
    await bob.see('Signing in was cancelled');
    await bob.button('Try again').click();
    await logIn(bob, 'bob');
    await ann.see('Bob Ray');
    expect(bob.page.url()).toBe(ann.page.url());

    await bob.go('account');
    await bob.button('Sign out').click();
    await bob.see('Sign in with your organisation’s account');
    for (const visitor of [ann, bob])
      visitor.problems = visitor.problems.filter((problem) => !problem.startsWith(provider.issuer));
  });
});
