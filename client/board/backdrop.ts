import { BOARD_COLOURS, type Surface } from './board-canvas.ts';

const backdrops = new WeakMap<object, { inputs: unknown[]; image: HTMLCanvasElement }>();

/**
 * For the part of a board that has many shapes and seldom changes. `paint` runs again only when the
 * surface or one of the `inputs` differs; other frames copy its picture. A surface has one backdrop.
 */
export function paintBackdrop(
  surface: Surface,
  inputs: unknown[],
  paint: (surface: Surface) => void,
): void {
  const { context, cell, columns, rows, pixel } = surface;
  const wanted = [cell, columns, rows, pixel, ...inputs];
  let backdrop = backdrops.get(context);
  if (!backdrop?.inputs.every((input, index) => input === wanted[index])) {
    const image = Object.assign(backdrop?.image ?? document.createElement('canvas'), {
      width: cell * columns,
      height: cell * rows,
    });
    // Opaque, so that the copy needs no blending.
    const own = image.getContext('2d', { alpha: false });
    if (!own) return;
    own.fillStyle = BOARD_COLOURS.board;
    own.fillRect(0, 0, image.width, image.height);
    paint({ ...surface, context: own });
    backdrop = { inputs: wanted, image };
    backdrops.set(context, backdrop);
  }
  context.drawImage(backdrop.image, 0, 0);
}
