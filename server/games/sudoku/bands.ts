import { range } from '../../../shared/range.ts';

// The geometry of a band: three rows of the grid as 27 bits, bit 0 being its top left cell.
// A triad is the three cells that a row shares with a box; triad 3 × row + box is one of nine bits.

export const BAND_CELLS = 27;
export const WHOLE_BAND = 0x7ff_ffff;
export const ROW = 0b111_111_111;
/** Multiplying a row by this repeats it in all three rows. */
const EVERY_ROW = 1 | (1 << 9) | (1 << 18);
export const FIRST_BOX = 0b111 * EVERY_ROW;

const union = (masks: number[]): number => masks.reduce((all, mask) => all | mask, 0);
const bitsOf = (mask: number): number[] => range(9).filter((bit) => (mask >> bit) & 1);
const isSingle = (mask: number): boolean => bitsOf(mask).length === 1;
const tabulate = (entry: (nineBits: number) => number): Int32Array =>
  Int32Array.from(range(ROW + 1), entry);

/** The six ways for a digit to take one triad in each row and each box. */
const LAYOUTS = [
  0b100_010_001, 0b010_100_001, 0b100_001_010, 0b001_100_010, 0b010_001_100, 0b001_010_100,
];

/** For the cells of a row, the three bits of the triads that hold any. */
export const TRIADS_OF_ROW = tabulate((row) =>
  union(bitsOf(row).map((column) => 1 << Math.floor(column / 3))),
);

/** For the triads open to a digit, the cells of those that are part of a whole layout. */
export const USABLE_CELLS = tabulate((triads) => {
  const usable = union(LAYOUTS.filter((layout) => (layout & triads) === layout));
  return union(bitsOf(usable).map((triad) => 0b111 << (3 * triad)));
});

/** For the columns open to a digit in one band, the cells that this leaves it in the others. */
export const CELLS_LEFT_ELSEWHERE = tabulate((columns) => {
  const taken = range(3)
    .map((box) => columns & (0b111 << (3 * box)))
    .filter(isSingle);
  return WHOLE_BAND & ~(union(taken) * EVERY_ROW);
});

/** For the cells of a row, the same if there is only one, and otherwise none. */
export const LONE_CELL = tabulate((row) => (isSingle(row) ? row : 0));

/** For each cell, the others in its row and its box. */
export const PEERS_IN_BAND = Int32Array.from(range(BAND_CELLS), (cell) => {
  const row = ROW << (cell - (cell % 9));
  const box = FIRST_BOX << ((cell % 9) - (cell % 3));
  return (row | box) & ~(1 << cell);
});

export const COLUMN_IN_BAND = Int32Array.from(range(BAND_CELLS), (cell) => EVERY_ROW << (cell % 9));
