import { UNSEEN } from '../../../shared/games/maze/fog.ts';
import { ENTRANCE, exitOf, isOpen, type Maze } from '../../../shared/games/maze/maze.ts';
import { positionOf, type Position } from '../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../components/board-canvas.ts';
import { paintTile } from '../../components/paint.ts';

export const GOAL = '#f6bb54';
export const FOG = '#2f2c24';
export const PATH = '#ff4d3f';

/** Paints only the cells that the surface has room for, from `corner` on. */
export function paintMaze(surface: Surface, maze: Maze, corner: Position = [0, 0]): void {
  const { context, cell, pixel } = surface;
  const wall = Math.max(1, Math.min(2 * pixel, Math.round(cell / 9)));
  const shift = wall >> 1;
  const [walls, fog] = [new Path2D(), new Path2D()];
  const isWalled = (from: number, side: 'up' | 'left', beyond: number): boolean =>
    maze.cells[from] === UNSEEN
      ? maze.cells[beyond] !== UNSEEN && !isOpen(maze, beyond, side === 'up' ? 'down' : 'right')
      : !isOpen(maze, from, side);

  const [lastX, lastY] = [
    Math.min(maze.width, corner[0] + surface.columns + 1),
    Math.min(maze.height, corner[1] + surface.rows + 1),
  ];
  for (let y = Math.floor(corner[1]); y < lastY; y++) {
    for (let x = Math.floor(corner[0]); x < lastX; x++) {
      const at = y * maze.width + x;
      const [left, top] = [x * cell - shift, y * cell - shift];
      if (maze.cells[at] === UNSEEN) fog.rect(x * cell, y * cell, cell, cell);
      if (y > 0 && isWalled(at, 'up', at - maze.width)) walls.rect(left, top, cell + wall, wall);
      if (x > 0 && isWalled(at, 'left', at - 1)) walls.rect(left, top, wall, cell + wall);
    }
  }
  context.fillStyle = FOG;
  context.fill(fog);
  context.fillStyle = BOARD_COLOURS.wall;
  context.fill(walls);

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
