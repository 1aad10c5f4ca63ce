import { GEM_NOTICE_TICKS, type Hoard } from '../../../../shared/games/maze/hoard.ts';
import { NOWHERE } from '../../../../shared/games/maze/racer.ts';
import { positionOf, type Position } from '../../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';
import { paintDisc, paintTile } from '../../../board/paint.ts';
import { ORIGIN, stamp } from '../../../board/sprites.ts';
import { BADGE_INK } from '../../../ui/badges.ts';
import { COLOURS, FLAG, GEM, KEY, LOCK, TICK } from '../shapes.ts';

/** One of the shapes, `size` cells across. With `isEdged` it has a dark outline. */
export function paintShape(
  surface: Surface,
  at: Position,
  { shape, size, colour, isEdged }: { shape: string; size: number; colour: string; isEdged?: true },
): void {
  stamp(
    surface,
    at,
    { key: `${colour} ${isEdged} ${shape}`, size: 1.2 * size },
    ({ context, cell }) => {
      const path = new Path2D(shape);
      context.translate(((1 - size) * cell) / 2, ((1 - size) * cell) / 2);
      context.scale((size * cell) / 24, (size * cell) / 24);
      Object.assign(context, { fillStyle: colour, strokeStyle: BADGE_INK, lineWidth: 3 });
      context.lineJoin = 'round';
      if (isEdged) context.stroke(path);
      context.fill(path, 'evenodd');
    },
  );
}

/** A few characters, centred on a cell, and `size` cells high. */
export function paintText(
  surface: Surface,
  at: Position,
  text: string,
  size: number,
  colour: string,
): void {
  stamp(
    surface,
    at,
    { key: `text ${colour} ${text}`, size: size * (text.length + 1) },
    ({ context, cell }) => {
      context.font = `700 ${size * cell}px Figtree, sans-serif`;
      Object.assign(context, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
      context.fillText(text, 0.5 * cell, 0.54 * cell);
    },
  );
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
  for (const radius of [2.1, 1.4])
    stamp(surface, at, { key: 'glow', size: 2 * radius }, (own) =>
      paintDisc(own, ORIGIN, radius, COLOURS.goal),
    );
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

function paintCoin(surface: Surface): void {
  const { context, cell } = surface;
  paintDisc(surface, ORIGIN, 0.32, COLOURS.gold);
  context.fillStyle = '#9a7411';
  context.fillRect(0.45 * cell, 0.35 * cell, 0.1 * cell, 0.3 * cell);
}

export function paintHoard(surface: Surface, hoard: Hoard, width: number, tick: number): void {
  const { context, cell } = surface;
  for (const coin of hoard.coins)
    if (coin !== NOWHERE)
      stamp(surface, positionOf(coin, width), { key: 'coin', size: 1 }, paintCoin);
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
