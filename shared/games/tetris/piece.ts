import type { Position } from '../../grid.ts';

export const KINDS = ['I', 'T', 'L', 'J', 'Z', 'S', 'O'] as const;
export type Kind = (typeof KINDS)[number];

/** `x` and `y` place the top left of the square box that the piece turns in. */
export interface Piece {
  readonly kind: Kind;
  /** Quarter turns clockwise from flat side down, 0 to 3. */
  readonly turns: number;
  readonly x: number;
  readonly y: number;
}

export const BOXES: Record<Kind, string[]> = {
  I: ['....', '####', '....', '....'],
  T: ['.#.', '###', '...'],
  L: ['..#', '###', '...'],
  J: ['#..', '###', '...'],
  Z: ['##.', '.##', '...'],
  S: ['.##', '##.', '...'],
  O: ['##', '##'],
};

export function cellsOf(piece: Piece): Position[] {
  const box = BOXES[piece.kind];
  const cells: Position[] = [];
  box.forEach((row, top) => {
    for (let left = 0; left < row.length; left++) {
      if (row[left] !== '#') continue;
      let [x, y] = [left, top];
      for (let turn = 0; turn < piece.turns; turn++) [x, y] = [box.length - 1 - y, x];
      cells.push([piece.x + x, piece.y + y]);
    }
  });
  return cells;
}

/** Flat side down and centred, in the top two visible rows. */
export function spawned(kind: Kind): Piece {
  return { kind, turns: 0, x: kind === 'O' ? 4 : 3, y: 0 };
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { ...piece, x: piece.x + dx, y: piece.y + dy };
}

export function turned(piece: Piece, quarterTurns: number): Piece {
  return { ...piece, turns: (piece.turns + quarterTurns + 4) % 4 };
}
