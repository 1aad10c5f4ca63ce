import { GEM_NOTICE_TICKS, type Hoard } from '../../../../shared/games/maze/hoard.ts';
import { NOWHERE } from '../../../../shared/games/maze/racer.ts';
import { positionOf, type Position } from '../../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';
import { paintDisc, paintTile } from '../../../board/paint.ts';
import { BADGE_INK } from '../../../ui/badges.ts';
import { COLOURS, FLAG, GEM, KEY, LOCK, TICK } from '../shapes.ts';

const paths = new Map<string, Path2D>();

/** One of the shapes, `size` cells across. With `isEdged` it has a dark outline. */
export function paintShape(
  { context, cell }: Surface,
  [x, y]: Position,
  { shape, size, colour, isEdged }: { shape: string; size: number; colour: string; isEdged?: true },
): void {
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  context.save();
  context.translate((x + 0.5 - size / 2) * cell, (y + 0.5 - size / 2) * cell);
  context.scale((size * cell) / 24, (size * cell) / 24);
  Object.assign(context, { fillStyle: colour, strokeStyle: BADGE_INK, lineWidth: 3 });
  context.lineJoin = 'round';
  if (isEdged) context.stroke(path);
  context.fill(path, 'evenodd');
  context.restore();
}

/** Centred on a cell, and `size` cells high. */
export function paintText(
  { context, cell }: Surface,
  [x, y]: Position,
  text: string,
  size: number,
  colour: string,
): void {
  context.font = `700 ${size * cell}px Figtree, sans-serif`;
  Object.assign(context, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  context.fillText(text, (x + 0.5) * cell, (y + 0.54) * cell);
}

export function paintStart(surface: Surface, at: Position, colour: string): void {
  paintTile(surface, at, 0.6, colour);
  paintTile(surface, at, 0.36, BOARD_COLOURS.board);
}

export function paintExit(surface: Surface, at: Position, isLocked = false): void {
  paintTile(surface, at, 1.05, COLOURS.goal);
  if (isLocked) paintTile(surface, at, 0.86, BADGE_INK);
  const look = isLocked
    ? { shape: LOCK, colour: COLOURS.goal }
    : { shape: FLAG, colour: BADGE_INK };
  paintShape(surface, at, { ...look, size: 0.9 });
}

/** A glow on the floor round the exit, so that it is found at a glance and hides no wall. */
export function paintGlow(surface: Surface, at: Position): void {
  surface.context.globalAlpha = 0.16;
  for (const radius of [2.1, 1.4]) paintDisc(surface, at, radius, COLOURS.goal);
  surface.context.globalAlpha = 1;
}

export function paintKey(surface: Surface, at: Position, isHeld: boolean): void {
  if (!isHeld) {
    paintShape(surface, at, { shape: KEY, size: 1.35, colour: COLOURS.gold, isEdged: true });
    return;
  }
  paintDisc(surface, at, 0.4, COLOURS.spent);
  paintShape(surface, at, { shape: TICK, size: 0.7, colour: BADGE_INK });
}

export function paintHoard(surface: Surface, hoard: Hoard, width: number, tick: number): void {
  const { context, cell } = surface;
  for (const coin of hoard.coins) {
    if (coin === NOWHERE) continue;
    const [x, y] = positionOf(coin, width);
    paintDisc(surface, [x, y], 0.32, COLOURS.gold);
    context.fillStyle = '#9a7411';
    context.fillRect((x + 0.45) * cell, (y + 0.35) * cell, 0.1 * cell, 0.3 * cell);
  }
  if (!hoard.gem) return;
  const { at, dueTick } = hoard.gem;
  const [x, y] = positionOf(at, width);
  if (dueTick === null) {
    paintShape(surface, [x, y], { shape: GEM, size: 1.3, colour: COLOURS.gem, isEdged: true });
    return;
  }
  const filled = Math.min(1, 1 - (dueTick - tick) / GEM_NOTICE_TICKS);
  Object.assign(context, { strokeStyle: COLOURS.gem, lineWidth: 0.16 * cell, lineCap: 'butt' });
  for (const share of [1, filled]) {
    context.globalAlpha = share === filled ? 1 : 0.35;
    context.beginPath();
    context.arc(
      (x + 0.5) * cell,
      (y + 0.5) * cell,
      0.8 * cell,
      -Math.PI / 2,
      (2 * share - 0.5) * Math.PI,
    );
    context.stroke();
  }
  context.globalAlpha = 0.55;
  paintShape(surface, [x, y], { shape: GEM, size: 0.75, colour: COLOURS.gem });
  context.globalAlpha = 1;
}
