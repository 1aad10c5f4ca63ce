import { distancesTo, wayFrom, type Maze } from './maze.ts';
import type { Course } from './racer.ts';

/** A cell that a tour has to reach, and the fewest steps to it from each other one. */
export interface Stop {
  at: number;
  distances: Int32Array;
}

interface Tour {
  /** In order, the exit last. */
  stops: Stop[];
  steps: number;
}

export function stopAt(maze: Maze, at: number): Stop {
  return { at, distances: distancesTo(maze, at) };
}

function tourVia(from: number, first: Stop, rest: Tour): Tour {
  return { stops: [first, ...rest.stops], steps: first.distances[from] + rest.steps };
}

/** Tries every order, of which four keys have 24. */
export function shortestTour(from: number, keys: Stop[], exit: Stop): Tour {
  if (keys.length === 0) return { stops: [exit], steps: exit.distances[from] };
  return keys
    .map((key, index) => tourVia(from, key, shortestTour(key.at, keys.toSpliced(index, 1), exit)))
    .reduce((best, tour) => (tour.steps < best.steps ? tour : best));
}

export function nearestFirstTour(from: number, keys: Stop[], exit: Stop): Tour {
  if (keys.length === 0) return shortestTour(from, keys, exit);
  const [nearest, ...rest] = keys.toSorted((a, b) => a.distances[from] - b.distances[from]);
  return tourVia(from, nearest, nearestFirstTour(nearest.at, rest, exit));
}

/** Every cell of the shortest tour, the start and the exit included. */
export function shortestRoute({ maze, keys, exit }: Course, start: number): number[] {
  const keyStops = keys.map((key) => stopAt(maze, key));
  const way = [start];
  for (const { distances } of shortestTour(start, keyStops, stopAt(maze, exit)).stops)
    way.push(...wayFrom(maze, way[way.length - 1], distances).slice(1));
  return way;
}
