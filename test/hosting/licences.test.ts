import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import lockfile from '../../package-lock.json';
import { openSite } from '../support/server/test-site.ts';

const packagesIn = (notices) => [...notices.matchAll(/^## (\S+) - \d/gm)].map(([, name]) => name);

it('serves the licences of the libraries and of each font that the page loads', async () => {
  const notices = await (await openSite()).stranger.get('app/licenses.txt');
  expect(notices).toMatch(/^## lit - .*\s+BSD 3-Clause License/m);
  const fonts = readdirSync('dist/client/assets').filter((name) => name.endsWith('.woff2'));
  expect(fonts).not.toEqual([]);
  for (const [family] of fonts.map((name) => name.split('-'))) {
    expect(notices).toMatch(new RegExp(`^## \\S+/${family}\\n[^#]+Open Font License`, 'm'));
  }
});

it('declares every bundled package as one that it runs, so that audits cover it', () => {
  const bundled = ['dist/server/licenses.md', 'dist/client/app/licenses.txt'].flatMap((file) =>
    packagesIn(readFileSync(file, 'utf8')),
  );
  const audited = Object.entries(lockfile.packages)
    .filter(([, { dev }]) => !dev)
    .map(([path]) => path.split('node_modules/').at(-1));
  expect(bundled).toEqual(expect.arrayContaining(['fastify', 'ws', 'lit']));
  // `debug` colours its output with these where it finds them, and does not depend on them.
  const expected = [...audited, 'supports-color', 'has-flag'];
  expect(bundled.filter((name) => !expected.includes(name))).toEqual([]);
});
