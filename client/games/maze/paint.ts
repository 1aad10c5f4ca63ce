import type { MazeView } from '../../../shared/games/maze/game.ts';
import { ENTRANCE, exitOf, isOpen, type Maze } from '../../../shared/games/maze/maze.ts';
import { positionOf, type Position } from '../../../shared/grid.ts';
import { seatBadge } from '../../components/badges.ts';
import { BOARD_COLOURS, type Surface } from '../../components/board-canvas.ts';
import {
  between,
  paintBadge,
  paintLine,
  paintTile,
  paintYouLabel,
} from '../../components/paint.ts';
import { RIVAL_TRAIL_CELLS, type Track } from './tracks.ts';

const GOAL = '#f6bb54';
const PATH = '#ff4d3f';
/** However small the cells, a racer stays large enough for its shape to be read. */
const MIN_RACER_PX = 12;

export function paintMaze(surface: Surface, maze: Maze): void {
  const { context, cell, pixel } = surface;
  const wall = Math.max(1, Math.min(2 * pixel, Math.round(cell / 9)));
  const shift = wall >> 1;
  context.fillStyle = BOARD_COLOURS.wall;
  context.beginPath();
  maze.cells.forEach((_, at) => {
    const [x, y] = positionOf(at, maze.width);
    const [left, top] = [x * cell - shift, y * cell - shift];
    if (y > 0 && !isOpen(maze, at, 'up')) context.rect(left, top, cell + wall, wall);
    if (x > 0 && !isOpen(maze, at, 'left')) context.rect(left, top, wall, cell + wall);
  });
  context.fill();

  paintTile(surface, positionOf(ENTRANCE, maze.width), 0.56, GOAL);
  paintTile(surface, positionOf(ENTRANCE, maze.width), 0.42, BOARD_COLOURS.board);
  const [exitX, exitY] = positionOf(exitOf(maze), maze.width);
  const square = cell / 5;
  context.fillStyle = GOAL;
  for (let row = 0; row < 4; row++) {
    for (let column = row % 2; column < 4; column += 2) {
      const [left, top] = [
        exitX * cell + (column + 0.5) * square,
        exitY * cell + (row + 0.5) * square,
      ];
      context.fillRect(left, top, square, square);
    }
  }
}

export function paintRace(
  surface: Surface,
  { maze, racers, path }: MazeView,
  tracks: Track[],
  ownSeat: number | null,
): void {
  const place = (cell: number): Position => positionOf(cell, maze.width);
  // The player is painted last, and so on top.
  const seats = racers
    .map((_, seat) => seat)
    .sort((a, b) => Number(a === ownSeat) - Number(b === ownSeat));
  const ways = tracks.map((track) => wayOf(track, place));

  paintMaze(surface, maze);
  for (const seat of seats)
    paintTrail(surface, ways[seat], seatBadge(seat).colour, seat === ownSeat);
  if (path) paintLine(surface, path.map(place), 0.3, PATH);

  const size = Math.max(0.8, (MIN_RACER_PX * surface.pixel) / surface.cell);
  for (const seat of seats) {
    const at = ways[seat][ways[seat].length - 1];
    surface.context.globalAlpha = racers[seat].resigned ? 0.35 : 1;
    if (seat === ownSeat) paintTile(surface, at, size * 1.18, BOARD_COLOURS.ink);
    paintBadge(surface, at, size, seatBadge(seat));
    if (seat === ownSeat && racers.length > 1 && racers[seat].steps < RIVAL_TRAIL_CELLS) {
      paintYouLabel(surface, at, maze.width);
    }
  }
}

function areNeighbours(a: Position, b: Position): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1;
}

/** A track's cells, ending where the racer is drawn. */
function wayOf({ cells, progress }: Track, place: (cell: number) => Position): Position[] {
  const way = cells.map(place);
  const [from, to] = [way.at(-2), way[way.length - 1]];
  if (from && areNeighbours(from, to)) way[way.length - 1] = between(from, to, progress);
  return way;
}

/** The newest cells taper; the player's own older ones stay as a thin line. */
function paintTrail(surface: Surface, way: Position[], colour: string, stays: boolean): void {
  const { context } = surface;
  if (stays) {
    context.globalAlpha = 0.6;
    let start = 0;
    for (let end = 1; end <= way.length; end++) {
      if (end < way.length && areNeighbours(way[end - 1], way[end])) continue;
      paintLine(surface, way.slice(start, end), 0.12, colour);
      start = end;
    }
    context.globalAlpha = 1;
  }
  const recent = way.slice(-RIVAL_TRAIL_CELLS - 1);
  for (let index = 1; index < recent.length; index++) {
    const age = (recent.length - index) / RIVAL_TRAIL_CELLS;
    const stretch = recent.slice(index - 1, index + 1);
    if (areNeighbours(stretch[0], stretch[1]))
      paintLine(surface, stretch, 0.24 - 0.17 * age, colour);
  }
}
