import { BLANK, DIGITS, PEERS, type Grid } from './grid.ts';

/**
 * One cell's pencil marks, in one number so that views and moves stay small:
 *
 * - bits 0–8 are the digits written;
 * - bits 9–17 are those that the player insisted on, although a peer held them already;
 * - bit 18 says that the cell was filled automatically, so that a missing digit was struck.
 *
 * A placed digit hides its peers' marks and does not delete them. They are therefore back when it
 * goes, whether by undo, by erasing or by a teammate's hand.
 */
export type Note = number;

/** A set of digits, in which bit 0 is digit 1. */
export type Mask = number;

export const NO_NOTE: Note = 0;
const ALL_DIGITS: Mask = 0b1_1111_1111;
const INSISTED_SHIFT = 9;
const FILLED = 1 << 18;

export const maskOf = (digit: number): Mask => 1 << (digit - 1);
export const digitsOfMask = (mask: Mask): number[] =>
  DIGITS.filter((digit) => mask & maskOf(digit));

/** The digits that no peer holds. None fits a cell that has one. */
export function fitting(grid: Grid, cell: number): Mask {
  if (grid[cell] !== BLANK) return 0;
  return PEERS[cell].reduce(
    (mask, peer) => (grid[peer] === BLANK ? mask : mask & ~maskOf(Number(grid[peer]))),
    ALL_DIGITS,
  );
}

export function shownMarks(grid: Grid, cell: number, note: Note): Mask {
  if (grid[cell] !== BLANK) return 0;
  return note & ALL_DIGITS & (fitting(grid, cell) | (note >> INSISTED_SHIFT));
}

export const struckMarks = (note: Note): Mask => (note & FILLED ? ALL_DIGITS & ~note : 0);

export const filled = (note: Note): Note => (note & FILLED ? note : note | FILLED | ALL_DIGITS);

export const yieldingTo = (note: Note, digit: number): Note =>
  note & ~(maskOf(digit) << INSISTED_SHIFT);

export const without = (note: Note, digit: number): Note =>
  yieldingTo(note, digit) & ~maskOf(digit);

export function toggled(grid: Grid, cell: number, note: Note, digit: number): Note {
  const mask = maskOf(digit);
  if (shownMarks(grid, cell, note) & mask) return without(note, digit);
  return note | mask | ((mask & ~fitting(grid, cell)) << INSISTED_SHIFT);
}
