import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { openSite } from '../../../support/server/test-site.ts';

const built = (file) => readFileSync(`dist/client/${file}`, 'utf8');

async function preloadedBy(path, headers = {}) {
  const { url } = await openSite();
  const page = await (await fetch(new URL(path, url), { headers })).text();
  const files = [...page.matchAll(/preload"[^>]* href="(?:.*?assets\/)?([^"]+)"/g)];
  return files.map(([, file]) => file.replace(/-[\w-]{8}\./, '.'));
}

it('names all that an invite link needs in its page, in few files', async () => {
  const files = await preloadedBy('r/ABCDEF', { 'accept-language': 'zh-CN' });
  expect(files).toEqual(
    expect.arrayContaining(['zh-Hans.js', 'room.js', 'company.js', 'api/session']),
  );
  expect(files.length).toBeLessThan(12);
});

it('asks ahead for no session of a browser that may have one', async () => {
  const files = await preloadedBy('r/ABCDEF', { cookie: 'any=thing' });
  expect(files).toContain('room.js');
  expect(files).not.toContain('api/session');
});

it('keeps the schemas out of all that it takes to play', () => {
  const chunks = JSON.parse(built('chunks.json'));
  const hasSchemas = (names) => {
    const needed = new Set(Object.values(chunks).filter(({ name }) => names.includes(name)));
    for (const { imports = [] } of needed) for (const key of imports) needed.add(chunks[key]);
    expect([...needed].map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    return [...needed].some(({ file }) => built(file).includes('_zod'));
  };
  expect(hasSchemas(['room', 'company', ...MODES.map(({ game }) => game)])).toBe(false);
  expect(hasSchemas(['replay-list-page'])).toBe(true);
});
