import { BLANK, CELLS, columnOf, isSolved, rowOf, type Grid } from './grid.ts';
import { candidatesShown, following, type Hint } from './hint.ts';
import { NO_HISTORY, redo, undo, withMove, type History } from './history.ts';
import { colouring, erasing, filling, makeMove, marking, placing, type Move } from './move.ts';
import type { SudokuInput } from './schemas.ts';
import { restart, type Sheet } from './sheet.ts';

/** What is one player's own even when the sheet is shared. Its fields are replaced, as a sheet's. */
export interface SeatState {
  history: History;
  hint: Hint | null;
  /** Only in co-op. */
  cursor: number | null;
  /** For each row, a mask of the columns that the next input for the selection is for. */
  selection: readonly number[];
  hasResigned: boolean;
}

export const newSeatState = (): SeatState => ({
  history: NO_HISTORY,
  hint: null,
  cursor: null,
  selection: [0, 0, 0, 0, 0, 0, 0, 0, 0],
  hasResigned: false,
});

export function clearSeatState(own: SeatState): void {
  own.history = NO_HISTORY;
  own.hint = null;
}

export const canWork = (sheet: Sheet, own: SeatState): boolean =>
  sheet.status === 'open' && !own.hasResigned;

interface Turn {
  givens: Grid;
  helpAllowed: boolean;
  isShared: boolean;
  keepsClock: boolean;
  sheet: Sheet;
  own: SeatState;
  seat: number;
  tick: number;
}

/** Does all of an input that needs no secret, so that a client can predict it. */
export function work(turn: Turn, input: SudokuInput): void {
  const { givens, helpAllowed, isShared, keepsClock, sheet, own, seat, tick } = turn;
  if (!canWork(sheet, own)) return;
  const { digits, notes } = sheet;

  if ('place' in input) {
    if (givens[input.place.cell] === BLANK) make(turn, placing(sheet, input.place, seat));
  } else if ('mark' in input)
    make(turn, marking(sheet, [input.mark.cell], input.mark.digit, 'centre'));
  else if ('select' in input)
    own.selection = own.selection.with(input.select.row, input.select.columns);
  else if ('markSelected' in input)
    make(turn, marking(sheet, selected(own), input.markSelected, 'centre'));
  else if ('cornerSelected' in input)
    make(turn, marking(sheet, selected(own), input.cornerSelected, 'corner'));
  else if ('colourSelected' in input)
    make(turn, colouring(sheet, selected(own), input.colourSelected));
  else if ('eraseSelected' in input) make(turn, erasing(sheet, selected(own), input.eraseSelected));
  else if ('fillMarks' in input) make(turn, filling(givens, sheet));
  else if ('undo' in input) own.history = undo(sheet, own.history);
  else if ('redo' in input) own.history = redo(sheet, own.history);
  else if ('cursor' in input && isShared) own.cursor = input.cursor;
  else if ('hint' in input && helpAllowed) takeHint(turn, input.hint);
  else if ('restart' in input && helpAllowed) {
    restart(givens, sheet, keepsClock ? sheet.startTick : tick);
    clearSeatState(own);
  }

  // A hint's own candidates would hide the change to the marks.
  if (sheet.notes !== notes && candidatesShown(own.hint)) own.hint = null;
  if (sheet.digits === digits) return;
  own.hint = null;
  if (!isSolved(sheet.digits)) return;
  sheet.status = 'solved';
  sheet.endTick = tick;
}

const selected = ({ selection }: SeatState): number[] =>
  CELLS.filter((cell) => selection[rowOf(cell)] & (1 << columnOf(cell)));

/** The inputs after which these cells are selected. */
export function selecting({ selection }: SeatState, cells: number[]): SudokuInput[] {
  return selection.flatMap((before, row) => {
    const inRow = cells.filter((cell) => rowOf(cell) === row);
    const columns = inRow.reduce((mask, cell) => mask | (1 << columnOf(cell)), 0);
    return columns === before ? [] : { select: { row, columns } };
  });
}

function make({ sheet, own }: Turn, move: Move): void {
  if (makeMove(sheet, move)) own.history = withMove(own.history, move);
}

function takeHint(turn: Turn, wish: 'next' | 'dismiss'): void {
  const { sheet, own, seat } = turn;
  if (wish === 'dismiss') own.hint = null;
  else if (own.hint === null) own.hint = { stage: 'asked' };
  else if (own.hint.stage === 'why') {
    make(turn, following(sheet, own.hint.advice, seat));
    own.hint = null;
  }
}
