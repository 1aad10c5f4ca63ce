import { samePosition, step, type Direction, type Position } from '../../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';
import { between, paintBadge, paintTile } from '../../../board/paint.ts';
import { BADGE_INK, type Badge } from '../../../ui/badges.ts';
import { TRAIL_CELLS, type Track } from '../tracks.ts';
import { paintText } from './prizes.ts';
import { wallWidth } from './walls.ts';

/** However small the cells, a racer stays large enough for its shape to be read. */
const MIN_RACER_PX = 12;
const SMALL_RACER = 0.8;
const PEEKS: Position[] = [
  [0, 0],
  [0.3, 0.3],
  [-0.3, -0.3],
  [0.3, -0.3],
  [-0.3, 0.3],
];

/** A racer as it is drawn. */
export interface Figure {
  seat: number;
  badge: Badge;
  /** Its last cells, ending where it is now. */
  way: Position[];
  at: Position;
  alpha: number;
}

export function figureOf(
  { seat, badge }: Pick<Figure, 'seat' | 'badge'>,
  { cells, progress }: Pick<Track, 'cells' | 'progress'>,
  place: (cell: number) => Position,
  alpha = 1,
): Figure {
  const way = cells.map(place);
  const [from, to] = [way.at(-2), way[way.length - 1]];
  if (from && areNeighbours(from, to)) way[way.length - 1] = between(from, to, progress);
  return { seat, badge, way, at: way[way.length - 1], alpha };
}

function areNeighbours(a: Position, b: Position): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1;
}

export function paintDot({ context, cell }: Surface, [x, y]: Position, size: number): void {
  const side = Math.max(1, Math.round(size * cell));
  const inset = (cell - side) / 2;
  context.fillRect(Math.round(x * cell + inset), Math.round(y * cell + inset), side, side);
}

/** A square every half cell, smaller with age. */
export function paintTrail(surface: Surface, { badge, way, alpha }: Figure): void {
  Object.assign(surface.context, { fillStyle: badge.colour, globalAlpha: alpha });
  const sizeAt = (age: number): number => 0.42 - (0.32 * age) / TRAIL_CELLS;
  for (let age = 1; age <= TRAIL_CELLS && age < way.length; age++) {
    const [cell, next] = [way[way.length - 1 - age], way[way.length - age]];
    paintDot(surface, cell, sizeAt(age));
    if (age > 1 && areNeighbours(cell, next))
      paintDot(surface, between(cell, next, 0.5), sizeAt(age - 0.5));
  }
  surface.context.globalAlpha = 1;
}

/** Tints and dots the floor wherever a racer has been, with a gap wherever steps were not seen. */
export function paintVisited(surface: Surface, { badge: { colour }, way }: Figure): void {
  const { context, cell } = surface;
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineCap: 'square' });
  Object.assign(context, { lineJoin: 'miter', lineWidth: cell - wallWidth(surface) });
  context.beginPath();
  way.forEach(([x, y], index) => {
    const isJoined = index > 0 && areNeighbours(way[index - 1], [x, y]);
    context[isJoined ? 'lineTo' : 'moveTo']((x + 0.5) * cell, (y + 0.5) * cell);
  });
  context.globalAlpha = 0.22;
  context.stroke();
  context.globalAlpha = 1;
  for (const at of way) paintDot(surface, at, 0.1);
}

/** The crowd, small. Several in one cell are shown as their number. */
export function paintCrowd(surface: Surface, figures: Figure[]): void {
  for (const figure of figures) {
    const pile = figures.filter(({ at }) => samePosition(at, figure.at));
    if (pile[0] !== figure) continue;
    surface.context.globalAlpha = figure.alpha;
    if (pile.length === 1) paintBadge(surface, figure.at, SMALL_RACER, figure.badge);
    else {
      paintTile(surface, figure.at, 1, BOARD_COLOURS.ink);
      paintText(surface, figure.at, `×${pile.length}`, pile.length > 9 ? 0.48 : 0.62, BADGE_INK);
    }
  }
  surface.context.globalAlpha = 1;
}

/** The last is on top, and the next few in its cell peek out at its corners. */
export function paintRacers(
  surface: Surface,
  figures: Figure[],
  cells: number,
  ringedSeat: number | null,
): void {
  const size = Math.max(cells, (MIN_RACER_PX * surface.pixel) / surface.cell);
  figures.forEach(({ seat, badge, at, alpha }, index) => {
    const above = figures.slice(index + 1).filter((other) => samePosition(other.at, at));
    const [dx, dy] = PEEKS.at(above.length) ?? [0, 0];
    const place: Position = [at[0] + dx, at[1] + dy];
    surface.context.globalAlpha = alpha;
    paintTile(surface, place, size, seat === ringedSeat ? BOARD_COLOURS.ink : BADGE_INK);
    paintBadge(surface, place, size * 0.84, badge);
  });
  surface.context.globalAlpha = 1;
}

/** A racer hides the walls of its own cell, so arrows show the ways out. */
export function paintOpenings(surface: Surface, at: Position, sides: Direction[]): void {
  const { context, cell } = surface;
  context.fillStyle = BOARD_COLOURS.ink;
  context.beginPath();
  for (const side of sides) {
    const [dx, dy] = step([0, 0], side);
    const [x, y] = [at[0] + 0.5 + 0.76 * dx, at[1] + 0.5 + 0.76 * dy];
    context.moveTo((x + 0.26 * dx) * cell, (y + 0.26 * dy) * cell);
    context.lineTo((x + 0.24 * dy) * cell, (y + 0.24 * dx) * cell);
    context.lineTo((x - 0.24 * dy) * cell, (y - 0.24 * dx) * cell);
  }
  context.fill();
}
