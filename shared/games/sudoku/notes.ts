import { BLANK, DIGITS, PEERS, type Grid } from './grid.ts';

/**
 * One cell's pencil marks and colour, in one number so that views and moves stay small:
 *
 * - bits 0–8 are the centre marks, which stand for candidates;
 * - bits 9–17 are those that the player insisted on, although a peer held them already;
 * - bit 18 says that the cell was filled automatically, so that a missing digit was struck;
 * - bits 19–27 are the corner marks, and bits 28–30 the number of its colour.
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
const CORNER_SHIFT = 19;
const COLOUR_SHIFT = 28;
const COLOUR_BITS = 0b111 << COLOUR_SHIFT;

/** 0 is none. */
export const COLOURS = [1, 2, 3, 4, 5, 6];
export type MarkKind = 'centre' | 'corner';
const SHIFTS: Record<MarkKind, number> = { centre: 0, corner: CORNER_SHIFT };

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

export function shownMarks(grid: Grid, cell: number, note: Note, kind: MarkKind = 'centre'): Mask {
  if (grid[cell] !== BLANK) return 0;
  return (note >> SHIFTS[kind]) & ALL_DIGITS & (fitting(grid, cell) | (note >> INSISTED_SHIFT));
}

export const struckMarks = (note: Note): Mask => (note & FILLED ? ALL_DIGITS & ~note : 0);

export const filled = (note: Note): Note => (note & FILLED ? note : note | FILLED | ALL_DIGITS);

export const yieldingTo = (note: Note, digit: number): Note =>
  note & ~(maskOf(digit) << INSISTED_SHIFT);

/** The digit is no longer insisted on, unless it is still there as a mark of the other kind. */
export function without(note: Note, digit: number, kind: MarkKind = 'centre'): Note {
  const rest = note & ~(maskOf(digit) << SHIFTS[kind]);
  return (rest | (rest >> CORNER_SHIFT)) & maskOf(digit) ? rest : yieldingTo(rest, digit);
}

export function withMark(
  grid: Grid,
  cell: number,
  note: Note,
  digit: number,
  kind: MarkKind,
): Note {
  const mask = maskOf(digit);
  return note | (mask << SHIFTS[kind]) | ((mask & ~fitting(grid, cell)) << INSISTED_SHIFT);
}

export const hasCornerMark = (note: Note): boolean => ((note >> CORNER_SHIFT) & ALL_DIGITS) !== 0;

export const colourOf = (note: Note): number => note >> COLOUR_SHIFT;

export const withColour = (note: Note, colour: number): Note =>
  (note & ~COLOUR_BITS) | (colour << COLOUR_SHIFT);

export const withoutMarks = (note: Note): Note => note & COLOUR_BITS;

/** Makes only the change from `before` to `after`, and leaves what a teammate has changed since. */
export function rebased(now: Note, before: Note, after: Note): Note {
  const changedBits = before ^ after;
  const colour = colourOf(now) === colourOf(before) ? colourOf(after) : colourOf(now);
  return withColour((now & ~changedBits) | (after & changedBits), colour);
}
