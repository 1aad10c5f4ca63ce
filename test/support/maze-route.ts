import { neighbour, openSides, solutionOf } from '../../shared/games/maze/maze.ts';

/** The moves that lead from a maze's entrance to its exit. */
export function routeThrough(maze) {
  const path = solutionOf(maze);
  const towards = (from, to) =>
    openSides(maze, from).find((side) => neighbour(maze, from, side) === to);
  return path.slice(1).map((cell, index) => towards(path[index], cell));
}
