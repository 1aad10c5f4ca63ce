import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import {
  cornersOf,
  isSound,
  middleOf,
  openSides,
  solutionOf,
} from '../../../../shared/games/maze/maze.ts';
import {
  mazeCentre,
  mazeKeys,
  mazeRace,
  mazeTreasure,
} from '../../../../shared/games/maze/modes.ts';
import { nearestFirstTour, shortestTour, stopAt } from '../../../../shared/games/maze/tour.ts';
import { range } from '../../../../shared/range.ts';
import { headerFor } from '../../../support/games/matches.ts';
import { firstMerge, median, realChoices, routeOf } from '../../../support/games/maze-figures.ts';

const dealMany = (mode, options, count) =>
  range(count).map((seed) => headerFor(mode, { options, seed }).puzzle);

/** None in a maze that is a tree. */
const loopsOf = (maze) =>
  maze.cells.reduce((sum, _, cell) => sum + openSides(maze, cell).length / 2 - 1, 1);

it.each([
  [{ algorithm: 'dfs' }, '2e64dc40519d'],
  [{ algorithm: 'prim', size: 'easy', loops: true }, '63e3474dac94'],
  [{ algorithm: 'kruskal', size: 'easy' }, 'e78db80cadbb'],
  [{ algorithm: 'wilson', size: 'easy' }, '0b2601f6c76c'],
])('deals the mazes that a seed has always given with %j', (options, digest) => {
  const text = JSON.stringify(dealMany(mazeRace, options, 3).map(({ cells }) => cells));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(digest);
});

it('gives an easy tangled maze a median of at least 15 real choices', () => {
  const mazes = dealMany(mazeRace, { algorithm: 'tangled', size: 'easy' }, 21);
  expect(median(mazes.map((maze) => realChoices(maze, solutionOf(maze))))).toBeGreaterThan(14);
});

it.each([
  ['easy', 7],
  ['medium', 1],
  ['hard', 1],
])('gives %s centre four routes that are fair, and apart for their first half', (size, count) => {
  const fewest = dealMany(mazeCentre, { size }, count).map((maze) => {
    const routes = cornersOf(maze).map((corner) => routeOf(maze, corner, middleOf(maze)));
    const choices = routes.map((route) => realChoices(maze, route));
    expect([isSound(maze), loopsOf(maze)]).toEqual([true, 0]);
    expect(new Set(routes.map(({ length }) => length)).size).toBe(1);
    expect(Math.max(...choices) - Math.min(...choices)).toBeLessThanOrEqual(1);
    expect(firstMerge(routes)).toBeGreaterThanOrEqual(0.5);
    return Math.min(...choices);
  });
  expect(median(fewest)).toBeGreaterThanOrEqual(8);
});

it.each([
  ['easy', 10, 108],
  ['medium', 1, 200],
  ['hard', 1, 300],
])('lays %s keys so that the order matters, on a tour of usual length', (size, count, usual) => {
  for (const maze of dealMany(mazeKeys, { size }, count)) {
    const keys = maze.keys.map((key) => stopAt(maze, key));
    const exit = stopAt(maze, maze.cells.length - 1);
    const { steps } = shortestTour(0, keys, exit);
    expect(loopsOf(maze)).toBeGreaterThan(5);
    expect(Math.abs(steps / usual - 1)).toBeLessThan(0.05);
    expect(nearestFirstTour(0, keys, exit).steps).toBeGreaterThan(steps);
  }
});

it('gives treasure a maze without dead ends, with four ways out of the middle', () => {
  for (const maze of dealMany(mazeTreasure, {}, 5)) {
    const ways = maze.cells.map((_, cell) => openSides(maze, cell).length);
    expect([isSound(maze), Math.min(...ways), ways[middleOf(maze)]]).toEqual([true, 2, 4]);
  }
});
