import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const xliff = readFileSync(new URL('../../../client/locales/zh-Hans.xlf', import.meta.url), 'utf8');

it('has a Chinese translation of every string, with the same values in it', () => {
  const units = xliff.split('<trans-unit').slice(1);
  const valuesIn = (unit, tag) => {
    const text = new RegExp(`<${tag}>([^]*)</${tag}>`).exec(unit)?.[1];
    return text && String([...text.matchAll(/<x id="(\d+)"/g)].map(([, id]) => id).sort());
  };
  expect(units.length).toBeGreaterThan(100);
  expect(units.filter((unit) => valuesIn(unit, 'target') !== valuesIn(unit, 'source'))).toEqual([]);
});
