import { UNSEEN } from '../../../shared/games/maze/fog.ts';
import type { Maze } from '../../../shared/games/maze/maze.ts';
import type { Position } from '../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { FOG, GOAL } from './paint-maze.ts';

/** Of the shorter side of the surface. */
const SIDE_SHARE = 0.24;
const MARGIN_PX = 6;

interface Dot {
  at: Position;
  colour: string;
}

/** The whole maze in a corner, with the part that is on the screen. The last dot is the one that is followed. */
export function paintMinimap(surface: Surface, maze: Maze, corner: Position, dots: Dot[]): void {
  const { context, cell, pixel, columns, rows } = surface;
  const scale = (SIDE_SHARE * Math.min(columns, rows) * cell) / Math.max(maze.width, maze.height);
  const [width, height, margin] = [maze.width * scale, maze.height * scale, MARGIN_PX * pixel];
  // It moves out of the way when the racer comes near its corner.
  const [x, y] = dots.at(-1)?.at ?? corner;
  const isInTheWay = x - corner[0] > columns * 0.6 && y - corner[1] < rows * 0.4;
  context.save();
  context.translate(isInTheWay ? margin : columns * cell - width - margin, margin);

  context.fillStyle = BOARD_COLOURS.board;
  context.fillRect(0, 0, width, height);
  context.fillStyle = FOG;
  context.fill(fogOf(maze, scale));
  context.lineWidth = pixel;
  context.strokeStyle = BOARD_COLOURS.edge;
  context.strokeRect(0, 0, width, height);
  context.strokeStyle = BOARD_COLOURS.ink;
  context.strokeRect(corner[0] * scale, corner[1] * scale, columns * scale, rows * scale);

  const exit: Dot = { at: [maze.width - 1, maze.height - 1], colour: GOAL };
  for (const { at, colour } of [exit, ...dots]) {
    context.fillStyle = colour;
    context.fillRect(
      (at[0] + 0.5) * scale - 2 * pixel,
      (at[1] + 0.5) * scale - 2 * pixel,
      4 * pixel,
      4 * pixel,
    );
  }
  context.restore();
}

const fogs = new WeakMap<Maze, { scale: number; path: Path2D }>();

/** One rectangle for each run of unseen cells in a row. */
function fogOf(maze: Maze, scale: number): Path2D {
  const known = fogs.get(maze);
  if (known?.scale === scale) return known.path;
  const path = new Path2D();
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0, from = 0; x <= maze.width; x++) {
      if (x < maze.width && maze.cells[y * maze.width + x] === UNSEEN) continue;
      if (x > from) path.rect(from * scale, y * scale, (x - from) * scale, scale);
      from = x + 1;
    }
  }
  fogs.set(maze, { scale, path });
  return path;
}
