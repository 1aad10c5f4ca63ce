import type { TetrisBoard } from '../../../../shared/games/tetris/board.ts';
import { heightOf } from '../../../../shared/games/tetris/stack.ts';

/** The address of the practice page with this position. The falling piece is the first of `next`. */
export function practicePath(isClassic: boolean, board: TetrisBoard): string {
  const { stack, piece, queue, hold, mayHold } = board;
  const query = new URLSearchParams({
    rows: stack.slice(stack.length - heightOf(stack)).join('-'),
    next: (piece?.kind ?? '') + queue,
    ...(hold && { hold }),
    ...(hold && !mayHold && { held: '1' }),
    ...(isClassic && { classic: '1' }),
  });
  return `tetris/practice?${query}`;
}
