import type { Viewer } from '../../match/rules.ts';
import { CELLS, countBlanks, type Grid } from './grid.ts';
import { colourOf, digitsOfMask, shownMarks, type MarkKind } from './notes.ts';
import { newSeatState, type SeatState } from './seat.ts';
import { newSheet, type Sheet } from './sheet.ts';
import { sheetOf, type SudokuState } from './state.ts';

/** All that a player may know of another. */
interface Progress {
  /** In co-op, the entries that are this seat's. */
  filled: number;
  startTick: number;
  finishTick: number | null;
  helped: boolean;
  hasResigned: boolean;
  out: boolean;
  cursor: number | null;
}

export interface SudokuView {
  givens: Grid;
  helpAllowed: boolean;
  isShared: boolean;
  keepsClock: boolean;
  /** A spectator of a race sees an untouched one. */
  sheet: Sheet;
  own: SeatState;
  progress: Progress[];
}

function progressOf(state: SudokuState, seat: number): Progress {
  const { digits, authors, status, startTick, endTick, helped } = sheetOf(state, seat);
  const { hasResigned, cursor } = state.seats[seat];
  return {
    filled: state.isShared
      ? authors.filter((author) => author === seat).length
      : countBlanks(state.givens) - countBlanks(digits),
    startTick,
    finishTick: status === 'solved' && !hasResigned ? endTick : null,
    helped,
    hasResigned,
    out: hasResigned || status === 'revealed',
    cursor,
  };
}

export function viewOf(state: SudokuState, viewer: Viewer): SudokuView {
  const { givens, helpAllowed, isShared, keepsClock, seats } = state;
  return {
    givens,
    helpAllowed,
    isShared,
    keepsClock,
    sheet: viewer === null && !isShared ? newSheet(givens) : { ...sheetOf(state, viewer ?? 0) },
    own: viewer === null ? newSeatState() : { ...seats[viewer] },
    progress: seats.map((_, seat) => progressOf(state, seat)),
  };
}

const marksOf = ({ digits, notes }: Sheet, kind: MarkKind): string[] =>
  CELLS.map((cell) => digitsOfMask(shownMarks(digits, cell, notes[cell], kind)).join(''));

export function jsonOf({ givens, isShared, sheet, own, progress }: SudokuView): object {
  return {
    givens,
    digits: sheet.digits,
    filled: progress.map((seat) => seat.filled),
    marks: marksOf(sheet, 'centre'),
    corners: marksOf(sheet, 'corner'),
    colours: sheet.notes.map(colourOf),
    hint: own.hint,
    ...(isShared && { authors: sheet.authors, cursors: progress.map((seat) => seat.cursor) }),
  };
}
