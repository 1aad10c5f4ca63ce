import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../support/browser/visitor.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { startServer } from '../../support/server/built-server.ts';
import { freePort } from '../../support/services/free-port.ts';
import { startNginx } from '../../support/services/nginx.ts';
import { chromiumPath, nginxPath } from '../../support/services/programs.ts';
import { startProxy } from '../../support/services/tcp-proxy.ts';

const inviteLink = (visitor) =>
  visitor.page.getByLabel('Invite link', { exact: true }).inputValue();

async function givePassword(visitor, password) {
  await visitor.page.getByLabel('Server password').fill(password);
  await visitor.press('Enter');
}

describe.skipIf(!chromiumPath)('hosting', { timeout: 180_000 }, () => {
  // As in the image.
  const setting = useBrowser({ container: 'oci' });

  it.skipIf(!nginxPath)(
    'two race on a private server, through nginx with TLS and a sub-path',
    async () => {
      const port = await freePort();
      const site = { url: `https://lan.test:${port}/games/` };
      const server = await startServer({
        PUBLIC_URL: site.url,
        TRUST_PROXY: '127.0.0.1',
        JOIN_PASSWORD: '芝麻 sesame',
      });
      await startNginx(port, server.settings.PORT);
      const arrive = (size) => setting.visitor({ ...size, ignoreHTTPSErrors: true }, site);

      const ann = await arrive(DESKTOP);
      await ann.go();
      await givePassword(ann, '芝麻 sesame');
      await ann.see('With friends');
      await ann.pick('Maze', 'With friends');
      const link = await inviteLink(ann);
      expect(link).toMatch(`${site.url}r/`);

      const bob = await arrive(PHONE);
      await bob.page.goto(link);
      await givePassword(bob, 'barley');
      await bob.see('That is not this server’s password');
      await bob.button('中文').tap();
      await bob.page.getByRole('heading', { name: /服务器/ }).waitFor();
      await bob.tapAgain('EN');
      await givePassword(bob, '芝麻 sesame');
      await bob.button('I’m ready').tap();

      await ann.pickPreset('Classic');
      await ann.page
        .getByRole('group', { name: 'Size' })
        .getByRole('button', { name: 'Custom' })
        .click();
      for (const side of ['Width', 'Height']) {
        await ann.page.getByLabel(side).fill('5');
        await ann.press('Tab');
      }
      await expect.poll(() => bob.page.getByLabel('Height').inputValue()).toBe('5');
      await ann.button('Start race').click();
      await Promise.all([ann, bob].map((visitor) => visitor.stage('running')));
      const route = routeThrough(await ann.maze());
      await Promise.all([ann, bob].map((visitor) => visitor.walk(route)));
      await ann.button(/Rematch/).waitFor();

      server.settings.JOIN_PASSWORD = 'barley';
      await server.restart();
      await ann.see('You were signed out');
      await givePassword(ann, 'barley');
      await ann.button(/Rematch|Start race/).waitFor();
      expect(ann.page.url()).toBe(link);
    },
  );

  it('points from plain HTTP to the same page at an https PUBLIC_URL', async () => {
    const server = await startServer({ PUBLIC_URL: 'https://lan.test', JOIN_PASSWORD: 'sesame' });
    const ann = await setting.visitor(PHONE, server);
    await ann.go('r/ABCDEF?watch=1');
    await ann.see('Use the secure address');
    expect(await ann.link('lan.test').getAttribute('href')).toBe(
      'https://lan.test/r/ABCDEF?watch=1',
    );
  });

  it('names the cause on the page and in the log while a proxy drops Upgrade', async () => {
    const proxy = await startProxy(setting.server.url);
    proxy.rewrite = (text) => text.replace(/^(Upgrade|Connection): .*\r\n/gm, '');
    const ann = await setting.visitor(DESKTOP, proxy);
    await ann.pick('Maze', 'With friends');
    await ann.see('a proxy or firewall on the way is blocking WebSockets');
    expect(setting.server.process.output.stderr.match(/must pass on the Upgrade/g)).toHaveLength(1);
    proxy.rewrite = (text) => text;
    await ann.see('Room code');
  });

  it('in a container, the lobby asks a host on localhost for an address, once', async () => {
    const { port } = new URL(setting.server.url);
    const host = await setting.visitor(DESKTOP, { url: `http://localhost:${port}/` });
    const question = host.page.getByLabel('Friends cannot open a link to localhost');
    await host.pick('Snake', 'With friends');
    await question.fill('lan.test');
    await host.press('Enter');
    await expect.poll(() => inviteLink(host)).toMatch(`http://lan.test:${port}/r/`);

    await host.pick('Maze', 'With friends');
    const link = await inviteLink(host);
    const friend = await setting.visitor();
    await friend.page.goto(link);
    await friend.button('I’m ready').waitFor();
    expect(await question.count()).toBe(0);

    await host.button('Change the address').click();
    await question.fill('https://games.example');
    await host.press('Enter');
    await expect.poll(() => inviteLink(host)).toMatch('https://games.example/r/');
  });
});
