import { describe, expect, it } from 'vitest';
import { spellingKey } from '../../../shared/protocol/name-key.ts';
import { nameFault, saveNameSchema } from '../../../shared/protocol/save-name.ts';

describe('the name of a save', () => {
  it.each([
    ['  Zoe\u0308 \t 2 ', 'Zoë 2'],
    ['王小明\u3000二〇', '王小明 二〇'],
    ['पहेली-५', 'पहेली-५'],
    ['بازی\u200Cها', 'بازی\u200Cها'],
    ['a\u2011b', 'a-b'],
    ['𠮷'.repeat(40), '𠮷'.repeat(40)],
  ])('may be %j', (typed, kept) => {
    expect(saveNameSchema.parse(typed)).toBe(kept);
  });

  it.each([
    ['../x', '.'],
    ['=1+1', '='],
    ['ok 🙂', '🙂'],
    ['a\0', 'U+0000'],
    ['a\u202Eb', 'U+202E'],
    ['a\uD800', 'U+D800'],
  ])('may not be %j, for its %s', (name, character) => {
    expect(saveNameSchema.safeParse(name).error.issues[0].message).toContain(`"${character}"`);
  });

  it('needs something to see, and has a length', () => {
    const reasons = ['', '- -', '\u0301', '\u3164', 'x'.repeat(41)].map(
      (name) => nameFault(name).reason,
    );
    expect(reasons).toEqual(['empty', 'empty', 'empty', 'empty', 'too-long']);
  });

  it('is compared without its case or width, but with its accents', () => {
    expect(['Straße 1', 'STRAẞE 1', 'ｓtrasse １'].map(spellingKey)).toEqual(
      Array(3).fill('STRASSE 1'),
    );
    expect(spellingKey('οδος')).toBe(spellingKey('ΟΔΟΣ'));
    expect(spellingKey('Zoe')).not.toBe(spellingKey('Zoë'));
  });
});
