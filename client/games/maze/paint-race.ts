import { msg } from '@lit/localize';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { ENTRANCE, type Maze } from '../../../shared/games/maze/maze.ts';
import type { MazeView } from '../../../shared/games/maze/race.ts';
import { positionOf, samePosition, type Position } from '../../../shared/grid.ts';
import { paintBackdrop } from '../../board/backdrop.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { between, paintBadge, paintLabel, paintLine, paintTile } from '../../board/paint.ts';
import { seatBadge } from '../../ui/badges.ts';
import { paintMinimap } from './minimap.ts';
import { paintMaze, PATH } from './paint-maze.ts';
import { RIVAL_TRAIL_CELLS, type Track } from './tracks.ts';

/** However small the cells, a racer stays large enough for its shape to be read. */
const MIN_RACER_PX = 12;
const PEEKS: Position[] = [
  [0, 0],
  [0.3, 0.3],
  [-0.3, -0.3],
  [0.3, -0.3],
  [-0.3, 0.3],
];
const GHOST_ALPHA = 0.55;
/** A trail narrows every so many cells. Each width is a stroke, for each of forty racers. */
const TAPER_CELLS = 4;

/** The seats that are drawn in a way of their own. */
export interface SpecialSeats {
  ownSeat: number | null;
  ownLabel: string;
  /** By the camera, where the maze is larger than the surface. */
  followedSeat: number;
  /** -1 in a race without a ghost. */
  ghostSeat: number;
}

export function paintRace(
  surface: Surface,
  { chart, racers, path }: MazeView,
  tracks: Track[],
  { ownSeat, ownLabel, followedSeat, ghostSeat }: SpecialSeats,
): void {
  const { context, cell } = surface;
  const maze = mazeOf(chart);
  const place = (at: number): Position => positionOf(at, maze.width);
  // The followed racer is painted last, and so on top.
  const seen = tracks
    .flatMap((track, seat) => (track.cells.length > 0 ? { seat, way: wayOf(track, place) } : []))
    .map(({ seat, way }) => ({ seat, way, at: way[way.length - 1], ...seatBadge(seat) }))
    .sort((a, b) => Number(a.seat === followedSeat) - Number(b.seat === followedSeat));
  const corner = cameraCorner(surface, maze, seen.at(-1)?.at ?? [0, 0]);

  context.save();
  context.translate(-Math.round(corner[0] * cell), -Math.round(corner[1] * cell));
  paintWalls(surface, maze, corner);
  for (const { seat, way, colour } of seen) {
    context.globalAlpha = seat === ghostSeat ? GHOST_ALPHA : 1;
    paintTrail(surface, way, colour, seat === ownSeat);
  }
  context.globalAlpha = 1;
  if (path) paintLine(surface, path.map(place), 0.3, PATH);

  // Labels hide walls, so they go once the player is under way.
  const showsLabels =
    racers.length > 1 && ownSeat !== null && racers[ownSeat].steps < RIVAL_TRAIL_CELLS;
  const size = Math.max(0.8, (MIN_RACER_PX * surface.pixel) / cell);
  for (const racer of seen) {
    const { at, resigned } = racers[racer.seat];
    const [isOwn, isGhost] = [racer.seat === ownSeat, racer.seat === ghostSeat];
    context.globalAlpha = resigned ? 0.35 : isGhost ? GHOST_ALPHA : 1;
    if (isOwn) paintTile(surface, racer.at, size * 1.18, BOARD_COLOURS.ink);
    paintBadge(surface, fannedOut(racer, seen), size, racer);
    context.globalAlpha = 1;
    if (!showsLabels) continue;
    if (isOwn) paintLabel(surface, ownLabel, racer.at, maze.width);
    else if (isGhost && at !== ENTRANCE)
      paintLabel(surface, msg('Ghost', { id: 'ghost-run' }), racer.at, maze.width);
  }
  context.restore();
  if (surface.columns < maze.width || surface.rows < maze.height)
    paintMinimap(surface, maze, corner, seen);
}

/** The camera glides, but the walls are painted anew only when it reaches another cell. */
function paintWalls(surface: Surface, maze: Maze, corner: Position): void {
  const { context, cell, columns, rows } = surface;
  const [x, y] = corner.map(Math.floor);
  context.translate(x * cell, y * cell);
  paintBackdrop({ ...surface, columns: columns + 1, rows: rows + 1 }, [maze, x, y], (backdrop) => {
    backdrop.context.translate(-x * cell, -y * cell);
    paintMaze(backdrop, maze, [x, y]);
  });
  context.translate(-x * cell, -y * cell);
}

/** Of the racers in one cell, the next few under the top one peek out at its corners. */
function fannedOut(racer: { at: Position }, all: { at: Position }[]): Position {
  const above = all.slice(all.indexOf(racer) + 1).filter(({ at }) => samePosition(at, racer.at));
  const [dx, dy] = PEEKS.at(above.length) ?? [0, 0];
  return [racer.at[0] + dx, racer.at[1] + dy];
}

function cameraCorner(
  { columns, rows }: Surface,
  { width, height }: Maze,
  [x, y]: Position,
): Position {
  const centred = (at: number, shown: number, whole: number): number =>
    Math.min(Math.max(0, at + 0.5 - shown / 2), whole - shown);
  return [centred(x, columns, width), centred(y, rows, height)];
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
    paintWay(surface, way, 0.12, colour);
    context.globalAlpha = 1;
  }
  for (let age = RIVAL_TRAIL_CELLS; age > 0; age -= TAPER_CELLS) {
    const stretch = way.slice(-age - 1, Math.max(0, way.length - age + TAPER_CELLS));
    if (stretch.length > 1)
      paintWay(surface, stretch, 0.26 - (0.17 * age) / RIVAL_TRAIL_CELLS, colour);
  }
}

/** With a gap wherever steps were not seen. */
function paintWay(surface: Surface, way: Position[], width: number, colour: string): void {
  let start = 0;
  for (let end = 1; end <= way.length; end++) {
    if (end < way.length && areNeighbours(way[end - 1], way[end])) continue;
    paintLine(surface, way.slice(start, end), width, colour);
    start = end;
  }
}
