import { range } from '../../../../shared/range.ts';

// A mask is a set of nine bits: digits (bit 0 is digit 1), or places in a house.

export const ALL_NINE = 0b1_1111_1111;

const INDEXES = range(ALL_NINE + 1).map((mask) => range(9).filter((bit) => mask & (1 << bit)));
const DIGIT_LISTS = INDEXES.map((indexes) => indexes.map((index) => index + 1));
const SIZES = Uint8Array.from(INDEXES, (indexes) => indexes.length);

export const sizeOf = (mask: number): number => SIZES[mask];
export const digitsIn = (mask: number): readonly number[] => DIGIT_LISTS[mask];
export const unionOf = (masks: number[]): number => masks.reduce((all, mask) => all | mask, 0);

/** The items at a mask's bits. */
export function pick<Item>(items: readonly Item[], mask: number): Item[] {
  return INDEXES[mask].map((index) => items[index]);
}

interface Choice {
  /** Which of the masks. */
  chosen: number;
  union: number;
}

/** Every way to choose `count` masks, none empty, that have exactly `width` bits between them. */
export function choices(masks: number[], count: number, width: number): Choice[] {
  const found: Choice[] = [];
  const extend = (start: number, left: number, chosen: number, union: number): void => {
    if (left === 0) {
      if (SIZES[union] === width) found.push({ chosen, union });
      return;
    }
    for (let index = start; index <= masks.length - left; index++) {
      const wider = union | masks[index];
      if (masks[index] !== 0 && SIZES[wider] <= width) {
        extend(index + 1, left - 1, chosen | (1 << index), wider);
      }
    }
  };
  extend(0, count, 0, 0);
  return found;
}
