import { expect, it } from 'vitest';
import { hasWinner } from '../../../client/board/final-places.ts';

it.each([
  ['a race with a finish', 'time', [1, 2], [900, null], true],
  ['a race that was ended with one ahead', 'time', [1, 2], [null, null], false],
  ['a match that the rival gave up', 'rounds', [1, 2], [0, 0], true],
  ['a match that was ended level', 'rounds', [1, 1], [1, 1], false],
  ['a lead that two share', 'points', [1, 1, 3], [50, 50, 10], true],
  ['a match in which nobody scored', 'points', [1, 1, 3], [0, 0, 0], false],
])('knows whether %s has a winner', (_, scoring, places, scores, expected) => {
  const standings = places.map((place, seat) => ({ place, score: scores[seat] }));
  expect(hasWinner(standings, scoring)).toBe(expected);
});
