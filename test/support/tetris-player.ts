import { cellsOf } from '../../shared/games/tetris/piece.ts';
import { fits, settle, slid } from '../../shared/games/tetris/stack.ts';
import { range } from '../../shared/grid.ts';

function badness(stack, piece) {
  const settled = settle(stack, piece);
  const columns = range(10).map((x) => settled.stack.map((row) => row[x]).join(''));
  const holes = columns
    .join(' ')
    .replace(/(^| )\.+/g, '')
    .replace(/[^.]/g, '').length;
  const depth = cellsOf(piece).reduce((sum, [, y]) => sum + y, 0);
  return 12 * holes - depth - 4 * settled.lines;
}

/** The next step towards a placement that is good enough to clear lines for a while. */
export function chooseTetrisAction({ stack, piece }) {
  if (!piece) return 'hardDrop';
  const [best] = range(4)
    .flatMap((turns) => range(12).map((x) => ({ ...piece, turns, x: x - 2 })))
    .filter((place) => fits(stack, place))
    .map((place) => ({ place, cost: badness(stack, slid(stack, place, 0, 1)) }))
    .sort((a, b) => a.cost - b.cost);
  if (best.place.turns !== piece.turns) return 'cw';
  if (best.place.x === piece.x) return 'hardDrop';
  return best.place.x < piece.x ? 'left' : 'right';
}
