import { BLANK, type Grid } from '../../../shared/games/sudoku/grid.ts';

/** 81 cells, row by row: 1 to 9, or 0 for a blank. */
export type Digits = Uint8Array;

const ZERO_CODE = '0'.charCodeAt(0);
const BLANK_CODE = BLANK.charCodeAt(0);

const codes = new Array<number>(81).fill(0);

export function writeDigits(grid: Grid, digits: Digits): void {
  for (let cell = 0; cell < 81; cell++) {
    const code = grid.charCodeAt(cell);
    digits[cell] = code === BLANK_CODE ? 0 : code - ZERO_CODE;
  }
}

export function gridOf(digits: Digits): Grid {
  for (let cell = 0; cell < 81; cell++) {
    codes[cell] = digits[cell] === 0 ? BLANK_CODE : ZERO_CODE + digits[cell];
  }
  return String.fromCharCode(...codes);
}
