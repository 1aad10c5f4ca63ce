import { range } from '../../range.ts';

/** 81 characters, row by row: a digit, or a dot for a blank. */
export type Grid = string;

export const LEVELS = ['easy', 'standard', 'hard', 'extreme', 'fiendish'] as const;
export type Level = (typeof LEVELS)[number];

export const BLANK = '.';
export const CELLS = range(81);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);

/** The rows, columns and boxes: each holds every digit once. */
export const HOUSES: number[][] = [rowOf, columnOf, boxOf].flatMap((houseOf) =>
  range(9).map((house) => CELLS.filter((cell) => houseOf(cell) === house)),
);

/** For each cell, the 20 others that share a house with it. */
export const PEERS: number[][] = CELLS.map((cell) =>
  [...new Set(HOUSES.filter((house) => house.includes(cell)).flat())].filter(
    (peer) => peer !== cell,
  ),
);

/** Digit 0 erases. */
export function withDigit(grid: Grid, cell: number, digit: number): Grid {
  return grid.slice(0, cell) + (digit === 0 ? BLANK : String(digit)) + grid.slice(cell + 1);
}

export function countBlanks(grid: Grid): number {
  return grid.split(BLANK).length - 1;
}

export function clashes(grid: Grid, cell: number): boolean {
  return grid[cell] !== BLANK && PEERS[cell].some((peer) => grid[peer] === grid[cell]);
}

/** Blank, with no digit left that would fit. */
export function isDead(grid: Grid, cell: number): boolean {
  if (grid[cell] !== BLANK) return false;
  return DIGITS.every((digit) => PEERS[cell].some((peer) => grid[peer] === String(digit)));
}

export function isSolved(grid: Grid): boolean {
  return !grid.includes(BLANK) && !CELLS.some((cell) => clashes(grid, cell));
}
