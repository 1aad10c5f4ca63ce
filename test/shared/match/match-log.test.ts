import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MODES } from '../../../shared/games/registry.ts';
import { MatchLog } from '../../../shared/match/match-log.ts';
import { MAX_MATCH_TICKS } from '../../../shared/match/time.ts';

const MOST_SEATS = Math.max(
  ...MODES.flatMap(({ versions }) => versions.map(({ seats }) => seats.max)),
);

const tick = fc.integer({ min: 1, max: MAX_MATCH_TICKS + 1 });
const seat = fc.oneof(fc.nat(MOST_SEATS - 1), fc.constant(MOST_SEATS - 1));
const entry = fc.oneof(
  fc.tuple(tick, seat, fc.constantFrom({ turn: 'up' }, { place: { cell: 3, digit: 4 } })),
  fc.tuple(tick, seat, fc.constant('resume'), fc.nat()),
  fc.tuple(tick, fc.constant(null), fc.constant('end')),
);

it('gives back what a plain list would', () => {
  const end = fc.option(fc.integer({ min: -12, max: 12 }), { nil: undefined });
  const property = fc.property(fc.array(entry), end, end, (entries, from, to) => {
    const log = new MatchLog();
    for (const each of entries) log.push(each);
    expect([...log]).toEqual(entries);
    expect(log.slice(from, to)).toEqual(entries.slice(from, to));
    expect([log.length, log.lastTick]).toEqual([entries.length, entries.at(-1)?.[0] ?? 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
