import type { Position } from '../../shared/grid.ts';
import { BADGE_INK, type Badge } from '../ui/badges.ts';
import { BOARD_COLOURS, type Surface } from './board-canvas.ts';

// Shapes that more than one game paints. Positions and sizes are in cells, and may have fractions.

export function between(from: Position, to: Position, progress: number): Position {
  return [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress];
}

function centreOf({ cell }: Surface, [x, y]: Position): Position {
  return [(x + 0.5) * cell, (y + 0.5) * cell];
}

/** A rounded square in the middle of a cell. */
export function paintTile(surface: Surface, at: Position, size: number, colour: string): void {
  const { context, cell } = surface;
  const inset = Math.round((cell * (1 - size)) / 2);
  const side = cell - 2 * inset;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(at[0] * cell + inset, at[1] * cell + inset, side, side, Math.abs(side) * 0.16);
  context.fill();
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
  const { context, cell } = surface;
  paintTile(surface, at, size, badge.colour);
  const dot = (cell * size) / 4.4;
  const [x, y] = centreOf(surface, at);
  context.fillStyle = BADGE_INK;
  badge.shape.forEach((row, top) => {
    for (let left = 0; left < row.length; left++) {
      if (row[left] !== '#') continue;
      context.fillRect(x + (left - 1.46) * dot, y + (top - 1.46) * dot, dot * 0.92, dot * 0.92);
    }
  });
}

/** Writes just above a cell, or below it where there is no room above. */
export function paintLabel(surface: Surface, text: string, at: Position, columns: number): void {
  const { context, cell, pixel } = surface;
  context.font = `700 ${12 * pixel}px Figtree, sans-serif`;
  const [width, height] = [context.measureText(text).width + 12 * pixel, 20 * pixel];
  const [x, y] = centreOf(surface, at);
  const gap = Math.max(cell * 0.6, 9 * pixel) + 2 * pixel;
  const left = Math.min(Math.max(0, x - width / 2), columns * cell - width);
  const top = y - gap - height >= 0 ? y - gap - height : y + gap;
  context.fillStyle = BOARD_COLOURS.ink;
  context.beginPath();
  context.roundRect(left, top, width, height, 4 * pixel);
  context.fill();
  context.fillStyle = BADGE_INK;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, left + width / 2, top + height / 2 + pixel / 2);
}
