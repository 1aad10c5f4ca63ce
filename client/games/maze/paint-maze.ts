import { UNSEEN } from '../../../shared/games/maze/fog.ts';
import { ENTRANCE, exitOf, isOpen, type Maze } from '../../../shared/games/maze/maze.ts';
import { positionOf, type Position } from '../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { paintTile } from '../../board/paint.ts';

export const GOAL = '#f6bb54';
export const FOG = '#2f2c24';
export const PATH = '#ff4d3f';

/** Paints only the cells that the surface has room for, from the cell `corner` on. */
export function paintMaze(surface: Surface, maze: Maze, corner: Position = [0, 0]): void {
  const { context, cell, pixel } = surface;
  const wall = Math.max(1, Math.min(2 * pixel, Math.round(cell / 9)));
  const shift = wall >> 1;
  const isWalled = (from: number, side: 'up' | 'left', beyond: number): boolean =>
    maze.cells[from] === UNSEEN
      ? maze.cells[beyond] !== UNSEEN && !isOpen(maze, beyond, side === 'up' ? 'down' : 'right')
      : !isOpen(maze, from, side);

  const [lastX, lastY] = [
    Math.min(maze.width, corner[0] + surface.columns + 1),
    Math.min(maze.height, corner[1] + surface.rows + 1),
  ];
  const eachCell = (colour: string, paint: (at: number, x: number, y: number) => void): void => {
    context.fillStyle = colour;
    for (let y = corner[1]; y < lastY; y++) {
      for (let x = corner[0]; x < lastX; x++) paint(y * maze.width + x, x, y);
    }
  };
  // One by one, because a path of thousands of rectangles is slow to fill.
  eachCell(FOG, (at, x, y) => {
    if (maze.cells[at] === UNSEEN) context.fillRect(x * cell, y * cell, cell, cell);
  });
  eachCell(BOARD_COLOURS.wall, (at, x, y) => {
    const [left, top] = [x * cell - shift, y * cell - shift];
    if (y > 0 && isWalled(at, 'up', at - maze.width))
      context.fillRect(left, top, cell + wall, wall);
    if (x > 0 && isWalled(at, 'left', at - 1)) context.fillRect(left, top, wall, cell + wall);
  });

  paintTile(surface, positionOf(ENTRANCE, maze.width), 0.56, GOAL);
  paintTile(surface, positionOf(ENTRANCE, maze.width), 0.42, BOARD_COLOURS.board);
  paintExit(surface, positionOf(exitOf(maze), maze.width));
}

function paintExit({ context, cell }: Surface, [x, y]: Position): void {
  const square = cell / 5;
  context.fillStyle = GOAL;
  for (let row = 0; row < 4; row++) {
    for (let column = row % 2; column < 4; column += 2) {
      context.fillRect(
        x * cell + (column + 0.5) * square,
        y * cell + (row + 0.5) * square,
        square,
        square,
      );
    }
  }
}
