import { treasuresOf } from '../../../shared/games/maze/hoard.ts';
import {
  distancesTo,
  neighbour,
  openSides,
  SIDES,
  wayFrom,
} from '../../../shared/games/maze/maze.ts';
import { keysLeft } from '../../../shared/games/maze/racer.ts';
import { DIRECTIONS, positionOf, step } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { picture } from './matches.ts';

/** The moves that lead from a maze's entrance to its exit. */
export function routeThrough(maze, start = 0, exit = maze.cells.length - 1) {
  return movesAlong(maze, wayFrom(maze, start, distancesTo(maze, exit)));
}

export function movesAlong(maze, path) {
  const towards = (from, to) =>
    openSides(maze, from).find((side) => neighbour(maze, from, side) === to);
  return path.slice(1).map((cell, index) => towards(path[index], cell));
}

/** A step towards the nearest treasure or key, or failing those the exit. */
export function wayOn({ maze, racers, keys, exit, hoard }, seat) {
  const { at } = racers[seat];
  const goals = hoard
    ? treasuresOf(hoard).map((found) => found.at)
    : keysLeft({ keys }, racers[seat]);
  const fromRacer = goals.length > 1 && distancesTo(maze, at);
  const [goal = exit] = goals.toSorted((a, b) => fromRacer[a] - fromRacer[b]);
  const distances = distancesTo(maze, goal);
  return openSides(maze, at).find((side) => distances[neighbour(maze, at, side)] < distances[at]);
}

/** Reads a maze that is drawn with one character for each cell, wall and corner. */
export function mazeFrom(text) {
  const rows = picture(text);
  const [width, height] = [(rows[0].length - 1) / 2, (rows.length - 1) / 2];
  const cells = range(width * height).map((cell) => {
    const centre = positionOf(cell, width).map((at) => 2 * at + 1);
    const isGap = ([x, y]) => rows[y][x] === ' ';
    return DIRECTIONS.reduce((sum, side) => sum + (isGap(step(centre, side)) ? SIDES[side] : 0), 0);
  });
  return { width, height, cells };
}
