import { BLANK, CELLS, HOUSES, PEERS, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { HOUSES_OF } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Candidate, Step } from '../../../../shared/games/sudoku/step.ts';
import { ALL_NINE, digitsIn, pick } from './masks.ts';

const SEES = new Uint8Array(81 * 81);
for (const cell of CELLS) for (const peer of PEERS[cell]) SEES[cell * 81 + peer] = 1;

/** Whether two different cells share a house. */
export const sees = (cell: number, other: number): boolean => SEES[cell * 81 + other] === 1;

/** For each cell, its bit among the places of its row, column and box. */
const PLACE_BITS = CELLS.map((cell) =>
  HOUSES_OF[cell].map((house) => 1 << HOUSES[house].indexOf(cell)),
);

/** A grid in mid-solve, with its candidates kept both by cell and by house. */
export class Position {
  /** 0 for a blank. */
  readonly digits = new Uint8Array(81);
  /** Each cell's candidates; a filled cell has none. */
  readonly marks = new Uint16Array(81).fill(ALL_NINE);
  blanks = 81;
  readonly #places = new Uint16Array(27 * 9).fill(ALL_NINE);

  constructor(grid: Grid, struck: readonly number[] = []) {
    for (const cell of CELLS) if (grid[cell] !== BLANK) this.place(cell, Number(grid[cell]));
    struck.forEach((mask, cell) => {
      for (const digit of digitsIn(mask)) this.eliminate(cell, digit);
    });
  }

  has(cell: number, digit: number): boolean {
    return (this.marks[cell] & maskOf(digit)) !== 0;
  }

  /** Where in the house the digit can go, as a mask. */
  places(house: number, digit: number): number {
    return this.#places[house * 9 + digit - 1];
  }

  cellsFor(house: number, digit: number): number[] {
    return pick(HOUSES[house], this.places(house, digit));
  }

  blanksIn(house: number): number[] {
    return HOUSES[house].filter((cell) => this.digits[cell] === 0);
  }

  candidatesIn(cells: number[], mask = ALL_NINE): Candidate[] {
    const candidates: Candidate[] = [];
    for (const cell of cells) {
      for (const digit of digitsIn(this.marks[cell] & mask)) candidates.push({ cell, digit });
    }
    return candidates;
  }

  /** The candidates that fall if the digit is in one of these cells, whichever it is. */
  seenByAll(cells: number[], digit: number): Candidate[] {
    return PEERS[cells[0]]
      .filter((peer) => this.has(peer, digit) && cells.every((cell) => sees(cell, peer)))
      .map((cell) => ({ cell, digit }));
  }

  place(cell: number, digit: number): void {
    this.digits[cell] = digit;
    this.blanks--;
    for (const mark of digitsIn(this.marks[cell])) this.eliminate(cell, mark);
    for (const peer of PEERS[cell]) this.eliminate(peer, digit);
  }

  eliminate(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    this.marks[cell] &= ~maskOf(digit);
    for (let kind = 0; kind < 3; kind++) {
      this.#places[HOUSES_OF[cell][kind] * 9 + digit - 1] &= ~PLACE_BITS[cell][kind];
    }
  }

  apply({ placed, eliminated }: Step): void {
    for (const { cell, digit } of eliminated) this.eliminate(cell, digit);
    for (const { cell, digit } of placed) this.place(cell, digit);
  }
}
