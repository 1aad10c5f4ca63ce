import { CELLS, type Grid } from './grid.ts';
import { NO_NOTE, type Note } from './notes.ts';

/** A copy of the puzzle that is written on. Its fields are replaced, so a shallow copy is safe. */
export interface Sheet {
  /** The givens and the entries. */
  digits: Grid;
  /** By cell, the seat whose entry it holds. */
  authors: readonly (number | null)[];
  notes: readonly Note[];
  /** The cells that show answer filled or put right. */
  revealed: readonly number[];
  status: 'open' | 'solved' | 'revealed';
  helped: boolean;
  hintsTaken: number;
  /** The ticks between which the clock runs. */
  startTick: number;
  endTick: number | null;
}

const NO_AUTHORS = CELLS.map(() => null);
const NO_NOTES = CELLS.map(() => NO_NOTE);

export function newSheet(givens: Grid): Sheet {
  return {
    digits: givens,
    authors: NO_AUTHORS,
    notes: NO_NOTES,
    revealed: [],
    status: 'open',
    helped: false,
    hintsTaken: 0,
    startTick: 0,
    endTick: null,
  };
}

export function restart(givens: Grid, sheet: Sheet, startTick: number): void {
  Object.assign(sheet, newSheet(givens), { startTick, helped: true });
}

export function reveal(solution: Grid, sheet: Sheet, tick: number): void {
  sheet.revealed = CELLS.filter((cell) => sheet.digits[cell] !== solution[cell]);
  sheet.authors = sheet.authors.map((seat, cell) => (sheet.revealed.includes(cell) ? null : seat));
  sheet.digits = solution;
  sheet.status = 'revealed';
  sheet.helped = true;
  sheet.endTick = tick;
}
