import { SIGHT, UNSEEN } from '../../../../shared/games/maze/fog.ts';
import { SIDES, type Maze } from '../../../../shared/games/maze/maze.ts';
import type { Position } from '../../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';

export interface Light {
  floor: string;
  wall: string;
  /** The bottom third of a wall. */
  side: string;
}

/** The cells from `corner` on, as many as there are columns and rows. */
export interface Area {
  corner: Position;
  columns: number;
  rows: number;
}

export const NIGHT = '#050506';
export const DAYLIGHT: Light = { floor: BOARD_COLOURS.board, wall: '#8f846d', side: '#51483a' };
export const DUSK: Light = { floor: BOARD_COLOURS.board, wall: '#5c5444', side: '#38322a' };
export const REMEMBERED: Light = { floor: '#121318', wall: '#5f6474', side: '#383b46' };

/** From the outside in, each with its share of a racer's sight. */
const LANTERN: [reach: number, Light][] = [
  [1, { floor: '#1e170b', wall: '#85704a', side: '#4d4029' }],
  [0.76, { floor: '#33250d', wall: '#ba9c62', side: '#6e5a36' }],
  [0.5, { floor: '#4f3810', wall: '#e9c98a', side: '#94794a' }],
];

/** In device pixels: a third of a cell. */
export function wallWidth({ cell }: Surface): number {
  return Math.max(1, Math.floor(cell / 3));
}

/** Paints the cells of an area that have been seen, and leaves the others as they are. */
export function paintWalls(
  surface: Surface,
  maze: Maze,
  light: Light,
  { corner, columns, rows }: Area = { ...surface, corner: [0, 0] },
): void {
  const { context, cell } = surface;
  const wall = wallWidth(surface);
  const [shift, length] = [wall >> 1, cell + wall];
  // One by one, because a path of thousands of rectangles is slow to fill.
  const eachCell = (colour: string, paint: (at: number, x: number, y: number) => void): void => {
    context.fillStyle = colour;
    for (let y = Math.max(0, corner[1]); y < Math.min(maze.height, corner[1] + rows); y++) {
      for (let x = Math.max(0, corner[0]); x < Math.min(maze.width, corner[0] + columns); x++) {
        if (maze.cells[y * maze.width + x] !== UNSEEN) paint(y * maze.width + x, x, y);
      }
    }
  };
  const eachWall = (colour: string, trim: number): void =>
    eachCell(colour, (at, x, y) => {
      const [left, top, sides] = [x * cell - shift, y * cell - shift, maze.cells[at]];
      // A wall between two cells that are both painted is left to the second.
      const ownsRight = x + 1 === Math.min(maze.width, corner[0] + columns) || !maze.cells[at + 1];
      const ownsBottom = y + 1 === corner[1] + rows || !maze.cells[at + maze.width];
      if (!(sides & SIDES.up)) context.fillRect(left, top, length, wall - trim);
      if (!(sides & SIDES.left)) context.fillRect(left, top, wall, length - trim);
      if (ownsRight && !(sides & SIDES.right))
        context.fillRect(left + cell, top, wall, length - trim);
      if (ownsBottom && !(sides & SIDES.down))
        context.fillRect(left, top + cell, length, wall - trim);
    });

  eachCell(light.floor, (_, x, y) => context.fillRect(x * cell, y * cell, cell, cell));
  const side = Math.floor((wall + 0.5) / 3);
  if (side > 0) eachWall(light.side, 0);
  eachWall(light.wall, side);
}

export function paintLantern(surface: Surface, maze: Maze, [x, y]: Position): void {
  const { context, cell } = surface;
  for (const [reach, light] of LANTERN) {
    const radius = reach * (SIGHT + 0.5);
    const corner: Position = [Math.floor(x - radius), Math.floor(y - radius)];
    const side = Math.ceil(2 * radius) + 3;
    context.save();
    context.beginPath();
    context.arc((x + 0.5) * cell, (y + 0.5) * cell, radius * cell, 0, 2 * Math.PI);
    context.clip();
    paintWalls(surface, maze, light, { corner, columns: side, rows: side });
    context.restore();
  }
}
