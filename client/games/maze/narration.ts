import { msg, str } from '@lit/localize';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { neighbour, openSides } from '../../../shared/games/maze/maze.ts';
import type { MazeView } from '../../../shared/games/maze/race.ts';
import { positionOf } from '../../../shared/grid.ts';
import { STEERING } from '../../input/steering.ts';

/** A cell in words. The ways on come first, as a quick player moves before hearing the rest. */
export function describeCell({ chart, path }: MazeView, cell: number): string {
  const maze = mazeOf(chart);
  const sides = openSides(maze, cell);
  const ways = sides.map((side) => STEERING[side].label()).join(', ');
  const next = path?.includes(cell) ? path.at(path.indexOf(cell) + 1) : undefined;
  const shown = sides.find((side) => neighbour(maze, cell, side) === next);
  const [x, y] = positionOf(cell, maze.width);
  return [
    shown && msg(str`Path: ${STEERING[shown].label()}.`),
    msg(str`Open: ${ways}.`),
    msg(str`Row ${y + 1}, column ${x + 1}.`),
  ]
    .filter(Boolean)
    .join(' ');
}
