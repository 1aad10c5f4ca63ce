import { expect, it } from 'vitest';
import { pointsFor, tableOf } from '../../../shared/ranking/points.ts';

it('gives the share of the field that did no better, rounded up', () => {
  expect([1, 2, 3].map((place) => pointsFor(place, 3))).toEqual([100, 67, 34]);
  expect([1, 2, 40].map((place) => pointsFor(place, 40))).toEqual([100, 98, 3]);
});

it.each([
  ['by total', { A: [50, 50], B: [100, 25] }, '1B 2A'],
  ['then by round wins', { A: [75, 75], B: [100, 50], C: [25, 100] }, '1B 2A 3C'],
  ['then by the latest round', { A: [100, 50], B: [50, 100] }, '1B 2A'],
  ['that was not skipped', { A: [100, 50, 0], B: [50, 100, 0] }, '1B 2A'],
  ['and else not at all', { A: [100], B: [100], C: [34] }, '1A 1B 3C'],
])('orders a table %s', (_, pointsByName, order) => {
  const rows = Object.entries(pointsByName).map(([name, points]) => ({ name, points }));
  expect(
    tableOf(rows)
      .map(({ place, name }) => place + name)
      .join(' '),
  ).toBe(order);
});
