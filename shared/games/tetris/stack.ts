import type { Position } from '../../grid.ts';
import { cellsOf, shapeOf, shifted, type Piece } from './piece.ts';

export const WIDTH = 10;
export const HEIGHT = 20;
export const HIDDEN_ROWS = 20;
export const EMPTY = '.';
export const GARBAGE = 'G';

const EMPTY_ROW = EMPTY.repeat(WIDTH);

/** The locked cells, top row first, hidden rows included. A cell is its piece's letter. */
export type Stack = readonly string[];

export function emptyStack(): Stack {
  return stackOf([]);
}

export function visibleRows(stack: Stack): string[] {
  return stack.slice(HIDDEN_ROWS);
}

/** The number of rows from the floor up to the highest locked cell. */
export function heightOf(stack: Stack): number {
  const top = stack.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? 0 : stack.length - top;
}

/** Walls and floor are not free. */
export function isFree(stack: Stack, x: number, y: number): boolean {
  return y >= -HIDDEN_ROWS && y < HEIGHT && stack[y + HIDDEN_ROWS][x] === EMPTY;
}

export function fits(stack: Stack, piece: Piece): boolean {
  return fitsAt(stack, shapeOf(piece), piece.x, piece.y);
}

export function isResting(stack: Stack, piece: Piece): boolean {
  return !fitsAt(stack, shapeOf(piece), piece.x, piece.y + 1);
}

/** The piece moved in one direction for as long as it fits. */
export function slid(stack: Stack, piece: Piece, dx: number, dy: number): Piece {
  const shape = shapeOf(piece);
  let steps = 0;
  while (fitsAt(stack, shape, piece.x + (steps + 1) * dx, piece.y + (steps + 1) * dy)) steps++;
  return shifted(piece, steps * dx, steps * dy);
}

/** Adds a piece and takes out the rows that it completes. `cleared` has the y of each. */
export function settle(stack: Stack, piece: Piece): { stack: Stack; cleared: number[] } {
  const rows = [...stack];
  const cleared: number[] = [];
  for (const [x, y] of cellsOf(piece)) {
    const row = rows[y + HIDDEN_ROWS];
    rows[y + HIDDEN_ROWS] = row.slice(0, x) + piece.kind + row.slice(x + 1);
    if (!rows[y + HIDDEN_ROWS].includes(EMPTY)) cleared.push(y);
  }
  if (cleared.length === 0) return { stack: rows, cleared };
  return { stack: stackOf(rows.filter((row) => row.includes(EMPTY))), cleared };
}

/** Pushes the stack up by one row of garbage for each hole. Its top rows are lost. */
export function raised(stack: Stack, holes: number[]): Stack {
  const rows = holes.map((hole) => GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(WIDTH - 1 - hole));
  return [...stack.slice(holes.length), ...rows];
}

function fitsAt(stack: Stack, shape: readonly Position[], x: number, y: number): boolean {
  return shape.every((cell) => isFree(stack, x + cell[0], y + cell[1]));
}

/** With these rows at its bottom. */
export function stackOf(rows: string[]): Stack {
  return [...Array<string>(HIDDEN_ROWS + HEIGHT - rows.length).fill(EMPTY_ROW), ...rows];
}
