import { expect, it } from 'vitest';
import { routesIn, wrongTurnsOf } from '../../../../client/games/maze/review/routes.ts';
import { mazeRace } from '../../../../shared/games/maze/modes.ts';
import { finish, startMatch } from '../../../support/games/matches.ts';
import { mazeFrom } from '../../../support/games/mazes.ts';

const FORK = mazeFrom(`
  +-+-+-+
  |     |
  + +-+-+
  |     |
  +-+-+-+`);
const RING = mazeFrom(`
  +-+-+-+
  |     |
  + +-+ +
  |     |
  +-+-+-+`);

/** A step every ten ticks. */
const turnsOf = (course, cells) =>
  wrongTurnsOf(
    { keys: [], exit: 5, ...course },
    { cells, ticks: cells.map((_, step) => 10 * step) },
  );

it('charges a wrong turn the time until the racer sets off the right way', () => {
  expect(turnsOf({ maze: FORK }, [0, 1, 2, 1, 0, 3, 4, 5])).toEqual([
    { cells: [0, 1, 2, 1, 0], farthest: 2, lostTicks: 40 },
  ]);
});

it('charges one that the racer never came back from', () => {
  expect(turnsOf({ maze: FORK }, [0, 1, 2])).toMatchObject([{ farthest: 2, lostTicks: 10 }]);
});

it('finds no fault with any of the shortest ways, nor with a dead end that holds a key', () => {
  expect(turnsOf({ maze: RING }, [0, 1, 2, 5])).toEqual([]);
  expect(turnsOf({ maze: RING }, [0, 3, 4, 5])).toEqual([]);
  expect(turnsOf({ maze: FORK, keys: [2] }, [0, 1, 2, 1, 0, 3, 4, 5])).toEqual([]);
});

it('reads every step of every racer from a replay, under fog too', () => {
  const match = startMatch(mazeRace, { puzzle: FORK, seats: 2, options: { fog: true } });
  match.append([3, 0, { run: 'down' }]);
  match.append([4, 1, { move: 'right' }]);
  match.runTo(50);
  expect(routesIn(finish(match)).routes).toEqual([
    { seat: 0, cells: [0, 3, 4, 5], ticks: [0, 3, 8, 13] },
    { seat: 1, cells: [0, 1], ticks: [0, 4] },
  ]);
});
