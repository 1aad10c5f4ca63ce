import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const README = new URL('../README.md', import.meta.url);
const DOCS = new URL('../docs/', import.meta.url);
const PAGES = readdirSync(DOCS, { recursive: true }).filter((path) => path.endsWith('.md'));

const withoutCodeBlocks = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

function relativeLinksIn(page) {
  return [...withoutCodeBlocks(page).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, target]) => new URL(target, page))
    .filter(({ protocol }) => protocol === 'file:');
}

/** As GitHub makes them from the headings. */
function anchorsIn(page) {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => {
    const words = heading.toLowerCase().replace(/[^\w -]/g, '');
    return `#${words.replaceAll(' ', '-')}`;
  });
}

const resolves = (link) => existsSync(link) && (!link.hash || anchorsIn(link).includes(link.hash));

describe('the manual', () => {
  it.each(['../README.md', ...PAGES])('has no broken link or anchor in %s', (path) => {
    const broken = relativeLinksIn(new URL(path, DOCS)).filter((link) => !resolves(link));
    expect(broken.map(String)).toEqual([]);
  });

  it('has every page listed in the README', () => {
    const linked = relativeLinksIn(README).map(String);
    expect(PAGES.filter((path) => !linked.includes(new URL(path, DOCS).href))).toEqual([]);
  });
});
