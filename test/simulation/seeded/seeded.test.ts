import { expect, it } from 'vitest';
import { MODES } from '../../../shared/games/registry.ts';
import { range } from '../../../shared/range.ts';
import { FAULTS } from './faults.ts';
import { describeFailure, simulate } from './simulate.ts';

const SEEDS = 250;

it(`passes every check for ${SEEDS} seeds, which reach every mode and every fault`, async () => {
  const [failures, reached] = [[], new Set()];
  for (const seed of range(SEEDS)) {
    const { counts, failure } = await simulate(seed);
    if (failure) failures.push(describeFailure(seed, failure));
    for (const [what, count] of Object.entries(counts)) if (count > 0) reached.add(what);
  }
  expect(failures.join('\n')).toBe('');

  const wanted = [
    ...MODES.map(({ game, name }) => `${game} ${name}`),
    ...Object.keys(FAULTS),
    ...['daily', 'with bots', 'ratings', 'results shown', 'views compared'],
    ...['matches owed after a restart', 'matches restored', 'cup rounds', 'team rounds'],
  ];
  expect(wanted.filter((what) => !reached.has(what))).toEqual([]);
}, 300_000);

it('tells the same story for the same seed, whatever ran in between', async () => {
  const [first, other, again] = [await simulate(5), await simulate(2), await simulate(5)];
  expect(first.story.join()).toContain('replay');
  expect(again).toEqual(first);
  expect(other.story).not.toEqual(first.story);
});
