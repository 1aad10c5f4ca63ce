import { BLANK, CELLS, isSolved, withDigit, type Grid } from './grid.ts';

/** One player's copy of the puzzle. Its fields are replaced, so a shallow copy is safe. */
export interface Sheet {
  /** The givens and the player's entries. */
  digits: Grid;
  /** The cells that show answer filled or put right. */
  revealed: readonly number[];
  status: 'open' | 'solved' | 'revealed' | 'resigned';
  helped: boolean;
  /** The ticks between which the clock runs. */
  startTick: number;
  endTick: number | null;
}

export function newSheet(givens: Grid): Sheet {
  return {
    digits: givens,
    revealed: [],
    status: 'open',
    helped: false,
    startTick: 0,
    endTick: null,
  };
}

export function isOpen(sheet: Sheet): boolean {
  return sheet.status === 'open';
}

export function place(
  givens: Grid,
  sheet: Sheet,
  { cell, digit }: { cell: number; digit: number },
  tick: number,
): void {
  if (givens[cell] !== BLANK) return;
  sheet.digits = withDigit(sheet.digits, cell, digit);
  if (!isSolved(sheet.digits)) return;
  sheet.status = 'solved';
  sheet.endTick = tick;
}

export function restart(givens: Grid, sheet: Sheet, tick: number): void {
  sheet.digits = givens;
  sheet.startTick = tick;
  sheet.helped = true;
}

export function reveal(solution: Grid, sheet: Sheet, tick: number): void {
  sheet.revealed = CELLS.filter((cell) => sheet.digits[cell] !== solution[cell]);
  sheet.digits = solution;
  sheet.status = 'revealed';
  sheet.helped = true;
  sheet.endTick = tick;
}
