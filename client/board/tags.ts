import type { Position } from '../../shared/grid.ts';
import { BADGE_INK } from '../ui/badges.ts';
import type { Surface } from './board-canvas.ts';
import { spriteOf } from './sprites.ts';

/** In cells. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Tag {
  text: string;
  colour: string;
  at: Position;
}

/** In cells, from the middle of what is named to its tag. */
const GAP = 0.85;
/** In heights of the text. A longer name is squeezed, and then cut. */
const MAX_WIDTH = 6.5;
const MAX_LETTERS = 14;

export function boxAround([x, y]: Position, reach: number): Box {
  return { left: x + 0.5 - reach, top: y + 0.5 - reach, width: 2 * reach, height: 2 * reach };
}

function overlaps(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}

function shortened(text: string): string {
  const letters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  return letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : text;
}

function tagSprite(text: string, colour: string, fontPx: number): ImageBitmap {
  return spriteOf(`tag ${fontPx} ${colour} ${text}`, (context) => {
    const [words, font] = [shortened(text), `700 ${fontPx}px Figtree, sans-serif`];
    context.font = font;
    const textPx = Math.min(context.measureText(words).width, MAX_WIDTH * fontPx);
    const [width, height] = [textPx + 0.7 * fontPx, 1.4 * fontPx].map(Math.round);
    Object.assign(context.canvas, { width, height });
    context.fillStyle = colour;
    context.roundRect(0, 0, width, height, 0.3 * fontPx);
    context.fill();
    Object.assign(context, {
      font,
      fillStyle: BADGE_INK,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(words, width / 2, height * 0.54, textPx);
  });
}

/**
 * Puts each tag above, below or beside its cell, wherever it covers neither an earlier tag nor
 * anything in `keepClear`. A tag with no such place is left out.
 */
export function paintTags(
  { context, cell, columns, rows }: Surface,
  tags: Tag[],
  { fontPx, corner, keepClear }: { fontPx: number; corner: Position; keepClear: Box[] },
): void {
  const taken = [...keepClear];
  for (const { text, colour, at } of tags) {
    const sprite = tagSprite(text, colour, fontPx);
    const [width, height] = [sprite.width / cell, sprite.height / cell];
    const [x, y] = [at[0] + 0.5, at[1] + 0.5];
    const isShown = (left: number, top: number, across = 0, down = 0): boolean =>
      left >= corner[0] &&
      top >= corner[1] &&
      left + across <= corner[0] + columns + 0.01 &&
      top + down <= corner[1] + rows + 0.01;
    const middle = Math.min(Math.max(corner[0], x - width / 2), corner[0] + columns - width);
    const box = [
      [middle, y - GAP - height],
      [middle, y + GAP],
      [x + GAP, y - height / 2],
      [x - GAP - width, y - height / 2],
    ]
      .map(([left, top]) => ({ left, top, width, height }))
      .filter(({ left, top }) => isShown(x, y) && isShown(left, top, width, height))
      .find((place) => !taken.some((other) => overlaps(place, other)));
    if (!box) continue;
    taken.push(box);
    context.drawImage(sprite, Math.round(box.left * cell), Math.round(box.top * cell));
  }
}

/** In device pixels: 14 on a desktop, 12 on a phone, and on a big screen enough for the back row. */
export function tagFontPx({ cell, columns, rows, pixel }: Surface, isBig = false): number {
  return Math.max((cell * columns < 480 * pixel ? 12 : 14) * pixel, isBig ? (cell * rows) / 28 : 0);
}
