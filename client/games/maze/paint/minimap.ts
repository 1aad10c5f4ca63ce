import { mazeOf, UNSEEN } from '../../../../shared/games/maze/fog.ts';
import type { Maze } from '../../../../shared/games/maze/maze.ts';
import { keysLeft, NOWHERE } from '../../../../shared/games/maze/racer.ts';
import { positionOf } from '../../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';
import { COLOURS } from '../shapes.ts';
import type { RacePicture } from './race.ts';
import { NIGHT, type Area } from './walls.ts';

const SEEN = '#2f2c24';

/** The whole maze on a surface of one cell, with the part that the camera shows. */
export function paintMinimap(
  { context, cell, pixel }: Surface,
  { view, badges, followedSeat }: RacePicture,
  { corner, columns, rows }: Area,
): void {
  const maze = mazeOf(view.chart);
  const scale = cell / Math.max(maze.width, maze.height);
  context.fillStyle = SEEN;
  context.fillRect(0, 0, maze.width * scale, maze.height * scale);
  context.fillStyle = NIGHT;
  context.fill(fogOf(maze, scale));
  Object.assign(context, { lineWidth: pixel, strokeStyle: BOARD_COLOURS.ink });
  context.strokeRect(corner[0] * scale, corner[1] * scale, columns * scale, rows * scale);

  const dot = (at: number, colour: string): void => {
    if (at === NOWHERE) return;
    const [x, y] = positionOf(at, maze.width).map((place) => (place + 0.5) * scale - 2 * pixel);
    context.fillStyle = colour;
    context.fillRect(x, y, 4 * pixel, 4 * pixel);
  };
  const followed = view.racers[followedSeat];
  dot(view.exit, COLOURS.goal);
  for (const key of keysLeft(view, followed)) dot(key, COLOURS.gold);
  if ('hoard' in view && view.hoard.gem) dot(view.hoard.gem.at, COLOURS.gem);
  view.racers.forEach(({ at }, seat) => dot(at, badges[seat].colour));
  dot(followed.at, BOARD_COLOURS.ink);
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
