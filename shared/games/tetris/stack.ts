import { cellsOf, shifted, type Piece } from './piece.ts';

export const WIDTH = 10;
export const HEIGHT = 20;
export const HIDDEN_ROWS = 20;
export const EMPTY = '.';

const EMPTY_ROW = EMPTY.repeat(WIDTH);

/** The locked cells, top row first, hidden rows included. A cell is its piece's letter. */
export type Stack = readonly string[];

export function emptyStack(): Stack {
  return refilled([]);
}

export function visibleRows(stack: Stack): string[] {
  return stack.slice(HIDDEN_ROWS);
}

export function fits(stack: Stack, piece: Piece): boolean {
  return cellsOf(piece).every(
    ([x, y]) => y >= -HIDDEN_ROWS && y < HEIGHT && stack[y + HIDDEN_ROWS][x] === EMPTY,
  );
}

/** The piece moved in one direction for as long as it fits. */
export function slid(stack: Stack, piece: Piece, dx: number, dy: number): Piece {
  let reached = piece;
  while (fits(stack, shifted(reached, dx, dy))) reached = shifted(reached, dx, dy);
  return reached;
}

/** Adds a piece and takes out the rows that it completes. */
export function settle(stack: Stack, piece: Piece): { stack: Stack; lines: number } {
  const rows = [...stack];
  for (const [x, y] of cellsOf(piece)) {
    const row = rows[y + HIDDEN_ROWS];
    rows[y + HIDDEN_ROWS] = row.slice(0, x) + piece.kind + row.slice(x + 1);
  }
  const kept = rows.filter((row) => row.includes(EMPTY));
  return { stack: refilled(kept), lines: rows.length - kept.length };
}

function refilled(rows: string[]): Stack {
  return [...Array<string>(HIDDEN_ROWS + HEIGHT - rows.length).fill(EMPTY_ROW), ...rows];
}
