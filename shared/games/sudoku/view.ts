import type { Viewer } from '../../match/rules.ts';
import { CELLS, countBlanks, type Grid } from './grid.ts';
import { digitsOfMask, shownMarks, type Mask } from './notes.ts';
import { newDesk, type Desk } from './seat.ts';
import { newSheet, type Sheet } from './sheet.ts';
import { sheetOf, type Table } from './state.ts';

/** All that a player may know of another. */
interface Progress {
  /** In co-op, the entries that are this seat's. */
  filled: number;
  finishTick: number | null;
  out: boolean;
  cursor: number | null;
}

export interface SudokuView {
  givens: Grid;
  helpAllowed: boolean;
  isShared: boolean;
  /** A spectator of a race sees an untouched one. */
  sheet: Sheet;
  desk: Desk;
  progress: Progress[];
}

function progressOf(table: Table, seat: number): Progress {
  const { digits, authors, status, endTick } = sheetOf(table, seat);
  const { hasResigned, cursor } = table.desks[seat];
  return {
    filled: table.isShared
      ? authors.filter((author) => author === seat).length
      : countBlanks(table.givens) - countBlanks(digits),
    finishTick: status === 'solved' && !hasResigned ? endTick : null,
    out: hasResigned || status === 'revealed',
    cursor,
  };
}

export function viewOf(table: Table, viewer: Viewer): SudokuView {
  const { givens, helpAllowed, isShared, desks } = table;
  return {
    givens,
    helpAllowed,
    isShared,
    sheet: viewer === null && !isShared ? newSheet(givens) : { ...sheetOf(table, viewer ?? 0) },
    desk: viewer === null ? newDesk() : { ...desks[viewer] },
    progress: desks.map((_, seat) => progressOf(table, seat)),
  };
}

const marksOf = ({ digits, notes }: Sheet): Mask[] =>
  CELLS.map((cell) => shownMarks(digits, cell, notes[cell]));

export function jsonOf({ givens, isShared, sheet, desk, progress }: SudokuView): object {
  return {
    givens,
    digits: sheet.digits,
    filled: progress.map((seat) => seat.filled),
    marks: marksOf(sheet).map((mask) => digitsOfMask(mask).join('')),
    hint: desk.hint,
    ...(isShared && { authors: sheet.authors, cursors: progress.map((seat) => seat.cursor) }),
  };
}
