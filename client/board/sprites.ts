import type { Position } from '../../shared/grid.ts';
import type { Surface } from './board-canvas.ts';

// A curve or a word takes many times longer to draw than to copy. So each is drawn once, on a
// canvas of its own, and copied to whole pixels from then on.

/** Every new size of the window makes new ones. */
const MAX_SPRITES = 1000;

export const ORIGIN: Position = [0, 0];

const sprites = new Map<string, ImageBitmap>();
document.fonts.addEventListener('loadingdone', () => sprites.clear());

/** `key` has to say all that the picture depends on. `draw` gives its canvas a size first. */
export function spriteOf(
  key: string,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): ImageBitmap {
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size === MAX_SPRITES) sprites.clear();
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d');
  if (context) draw(context);
  const sprite = canvas.transferToImageBitmap();
  sprites.set(key, sprite);
  return sprite;
}

/** Copies to `at` what `paint` draws round `ORIGIN`, which may be `size` cells across. */
export function stamp(
  surface: Surface,
  at: Position,
  { key, size }: { key: string; size: number },
  paint: (surface: Surface) => void,
): void {
  const { context, cell } = surface;
  const rim = Math.ceil((cell * (size - 1)) / 2);
  const sprite = spriteOf(`${cell} ${size} ${key}`, (own) => {
    own.canvas.width = own.canvas.height = Math.max(1, cell + 2 * rim);
    own.translate(rim, rim);
    paint({ ...surface, context: own });
  });
  context.drawImage(sprite, Math.round(at[0] * cell) - rim, Math.round(at[1] * cell) - rim);
}
