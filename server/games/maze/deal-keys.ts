import { carve, withLoops } from '../../../shared/games/maze/carve.ts';
import { ENTRANCE, exitOf, type Maze } from '../../../shared/games/maze/maze.ts';
import { KEY_COUNT } from '../../../shared/games/maze/racer.ts';
import type { KeysPuzzle } from '../../../shared/games/maze/schemas.ts';
import { SIDE_CELLS, type Size } from '../../../shared/games/maze/sizes.ts';
import {
  nearestFirstTour,
  shortestTour,
  stopAt,
  type Stop,
} from '../../../shared/games/maze/tour.ts';
import { positionOf } from '../../../shared/grid.ts';
import type { Random } from '../../../shared/match/random.ts';

/** Of the shortest tour, give or take the tolerance. */
const TOUR_STEPS: Record<Size, number> = { easy: 108, medium: 200, hard: 300 };
const TOUR_TOLERANCE = 0.04;
/** Going for the nearest key each time is at least this much longer. */
const GREED_COST = 0.1;
/** No two keys, nor a key and either end, are nearer than this share of a side as the crow flies. */
const SPREAD = 0.3;

const PLACES_PER_MAZE = 40;
const TRIES_PER_MAZE = 1500;
/** Most deals need one. */
const MAX_MAZES = 30;

export function dealKeys(size: Size, random: Random): KeysPuzzle {
  const side = SIDE_CELLS[size];
  for (let attempt = 0; attempt < MAX_MAZES; attempt++) {
    const maze = withLoops(carve('tangled', side, side, random), random);
    const keys = placeKeys(maze, TOUR_STEPS[size], random);
    if (keys) return { ...maze, keys };
  }
  throw new Error(`No places for keys were found in ${MAX_MAZES} ${size} mazes`);
}

function placeKeys(maze: Maze, usualSteps: number, random: Random): number[] | undefined {
  const exit = stopAt(maze, exitOf(maze));
  const places = random
    .shuffled([...maze.cells.keys()])
    .slice(0, PLACES_PER_MAZE)
    .map((cell) => stopAt(maze, cell));
  for (let attempt = 0; attempt < TRIES_PER_MAZE; attempt++) {
    const keys = Array.from({ length: KEY_COUNT }, (): Stop => random.pick(places));
    const cells = keys.map(({ at }) => at);
    if (!areSpread(maze, [ENTRANCE, exit.at, ...cells])) continue;
    const { steps } = shortestTour(ENTRANCE, keys, exit);
    if (Math.abs(steps - usualSteps) > usualSteps * TOUR_TOLERANCE) continue;
    if (nearestFirstTour(ENTRANCE, keys, exit).steps >= steps * (1 + GREED_COST)) return cells;
  }
  return undefined;
}

function areSpread({ width }: Maze, cells: number[]): boolean {
  const places = cells.map((cell) => positionOf(cell, width));
  return places.every(([x, y], index) =>
    places.slice(0, index).every(([a, b]) => Math.hypot(x - a, y - b) >= width * SPREAD),
  );
}
