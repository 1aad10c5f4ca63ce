import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EntryReader } from '../../../../server/rooms/storage/entry-reader.ts';
import { MODES } from '../../../../shared/games/registry.ts';
import { entrySchema } from '../../../../shared/match/log.ts';

const SEATS = 2;
const number = fc.constantFrom(0, 1, 1, 1, 2, 7, 99, -1, 0.5, 2 ** 53, '1', null);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

it.each(MODES.map(({ game, name, rules }) => [game, name, rules]))(
  'takes just what the schema takes, in %s %s',
  (_game, _mode, rules) => {
    const [reader, schema] = [new EntryReader(rules, SEATS), entrySchema(rules, SEATS)];
    const input = fc.constantFrom(...rules.inputs);
    const what = fc.oneof(
      { arbitrary: input, weight: 3 },
      input.map((each) => ({ ...each, extra: 1 })),
      input.map((each) => ({ [Object.keys(each)[0]]: 'sideways' })),
      fc.constantFrom('resign', 'end', null, {}, [], 3),
    );
    const entry = fc.oneof(
      { arbitrary: fc.tuple(number, number, what), weight: 4 },
      fc.tuple(number, number, what, number),
      what,
    );
    const verdicts = new Set();
    const property = fc.property(entry, (value) => {
      const expected = schema.safeParse(throughJson(value)).data;
      verdicts.add(expected !== undefined);
      expect(reader.read(throughJson(value))).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(verdicts.size).toBe(2);
  },
);

it('shares one copy of an input among its entries', () => {
  const { rules } = MODES.find(({ game }) => game === 'snake');
  const [, , input] = new EntryReader(rules, 1).read([1, 0, { turn: 'up' }]);
  expect(rules.inputs).toContain(input);
});
