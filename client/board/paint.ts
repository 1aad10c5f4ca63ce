import type { Position } from '../../shared/grid.ts';
import { BADGE_INK, type Badge } from '../ui/badges.ts';
import type { Surface } from './board-canvas.ts';
import { ORIGIN, stamp } from './sprites.ts';

// Shapes that more than one game paints. Positions and sizes are in cells, and may have fractions.

export function between(from: Position, to: Position, progress: number): Position {
  return [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress];
}

function centreOf({ cell }: Surface, [x, y]: Position): Position {
  return [(x + 0.5) * cell, (y + 0.5) * cell];
}

/** A rounded square in the middle of a cell. */
export function paintTile(surface: Surface, at: Position, size: number, colour: string): void {
  stamp(surface, at, { key: `tile ${colour}`, size }, ({ context, cell }) => {
    const inset = Math.round((cell * (1 - size)) / 2);
    const side = cell - 2 * inset;
    context.fillStyle = colour;
    context.roundRect(inset, inset, side, side, Math.abs(side) * 0.16);
    context.fill();
  });
}

export function paintDisc(surface: Surface, at: Position, radius: number, colour: string): void {
  const { context, cell } = surface;
  context.fillStyle = colour;
  context.beginPath();
  context.arc(...centreOf(surface, at), radius * cell, 0, 2 * Math.PI);
  context.fill();
}

/** A line through the middles of cells. */
export function paintLine(
  surface: Surface,
  points: readonly Position[],
  width: number,
  colour: string,
  cap: CanvasLineCap = 'round',
): void {
  const { context, cell } = surface;
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1, width * cell);
  context.lineCap = cap;
  context.lineJoin = 'round';
  context.beginPath();
  for (const point of points) context.lineTo(...centreOf(surface, point));
  context.stroke();
}

export function paintBadge(surface: Surface, at: Position, size: number, badge: Badge): void {
  stamp(surface, at, { key: badge.colour + badge.shape.join(''), size }, (own) => {
    const { context, cell } = own;
    paintTile(own, ORIGIN, size, badge.colour);
    const dot = (cell * size) / 4.4;
    context.fillStyle = BADGE_INK;
    badge.shape.forEach((row, top) => {
      for (let left = 0; left < row.length; left++) {
        const [x, y] = [left, top].map((place) => cell / 2 + (place - 1.46) * dot);
        if (row[left] === '#') context.fillRect(x, y, dot * 0.92, dot * 0.92);
      }
    });
  });
}
