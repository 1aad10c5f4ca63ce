import { neighbour, openSides, SIDES, solutionOf } from '../../../shared/games/maze/maze.ts';
import { DIRECTIONS, positionOf, step } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { picture } from './matches.ts';

/** The moves that lead from a maze's entrance to its exit. */
export function routeThrough(maze) {
  const path = solutionOf(maze);
  const towards = (from, to) =>
    openSides(maze, from).find((side) => neighbour(maze, from, side) === to);
  return path.slice(1).map((cell, index) => towards(path[index], cell));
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
