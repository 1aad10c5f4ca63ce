import type { Position } from '../../grid.ts';
import { range } from '../../range.ts';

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

function cellsInBox(box: string[], turns: number): Position[] {
  const cells: Position[] = [];
  box.forEach((row, top) => {
    for (let left = 0; left < row.length; left++) {
      if (row[left] !== '#') continue;
      let [x, y] = [left, top];
      for (let turn = 0; turn < turns; turn++) [x, y] = [box.length - 1 - y, x];
      cells.push([x, y]);
    }
  });
  return cells;
}

const SHAPES = KINDS.map((kind) => range(4).map((turns) => cellsInBox(BOXES[kind], turns)));

/** The cells of a piece, counted from the top left of its box. */
export function shapeOf({ kind, turns }: Piece): readonly Position[] {
  return SHAPES[KINDS.indexOf(kind)][turns];
}

export function cellsOf(piece: Piece): Position[] {
  return shapeOf(piece).map(([x, y]) => [piece.x + x, piece.y + y]);
}

export function bottomRowOf(piece: Piece): number {
  return piece.y + shapeOf(piece).reduce((lowest, cell) => Math.max(lowest, cell[1]), 0);
}

/** The kinds that a string of their letters names. */
export function kindsIn(letters: string): Kind[] {
  return Array.from(letters).flatMap((letter) => KINDS.filter((kind) => kind === letter));
}

/** Flat side down and centred, in row `y` and the one below it. */
export function spawned(kind: Kind, y = 0): Piece {
  return { kind, turns: 0, x: kind === 'O' ? 4 : 3, y };
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { kind: piece.kind, turns: piece.turns, x: piece.x + dx, y: piece.y + dy };
}

export function turned(piece: Piece, quarterTurns: number): Piece {
  return { kind: piece.kind, turns: (piece.turns + quarterTurns + 4) % 4, x: piece.x, y: piece.y };
}
