import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { openSite } from '../../../support/server/test-site.ts';

const propertiesIn = (page) =>
  Object.fromEntries(
    [...page.matchAll(/property="og:(\w+)" content="(.*?)"/g)].map((match) => match.slice(1)),
  );

it('gives an invite link a title and a picture, whether or not its room exists', async () => {
  const { stranger, join } = await openSite({ PUBLIC_URL: 'https://example.com/games' }, '/games/');
  const code = await (await join()).createRoom('maze', 'race');
  const page = await stranger.get(`r/${code.toLowerCase()}`);
  expect(page).toContain(`<title>Join room ${code} · Gridhall</title>`);
  expect(propertiesIn(page).image).toBe('https://example.com/games/app/icon-512.png');
  expect(await stranger.get('r/ZZZZZZ')).toBe(page.replaceAll(code, 'ZZZZZZ'));
  for (const mark of '.)。') expect(await stranger.get(`r/${code}${mark}`)).toBe(page);
});

it('keeps the address of a request from becoming markup', async () => {
  const { url } = await openSite();
  const headers = { host: `a"><b>$'` };
  const page = await text(await new Promise((got) => get(`${url}r/%3Cb%3E`, { headers }, got)));
  expect(page).not.toContain('<b>');
  expect(propertiesIn(page).title).toBe('Gridhall');
});

it('has a manifest whose icons and start are under the sub-path', async () => {
  const { stranger, url } = await openSite({ PUBLIC_URL: 'http://example.com/games' }, '/games/');
  const [, path] = /rel="manifest" href="(.*?)"/.exec(await stranger.get(''));
  const { start_url: start, icons } = await stranger.get(path);
  const base = new URL(path, url);
  expect(new URL(start, base).href).toBe(url);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, base))).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
