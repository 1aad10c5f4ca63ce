import { BLANK, isSolved, type Grid } from './grid.ts';
import { candidatesShown, following, type Hint } from './hint.ts';
import { NO_HISTORY, redo, undo, withMove, type History } from './history.ts';
import type { SudokuInput } from './inputs.ts';
import { filling, makeMove, marking, placing, type Move } from './move.ts';
import { restart, type Sheet } from './sheet.ts';

/** What is one player's own even when the sheet is shared. Its fields are replaced, as a sheet's. */
export interface Desk {
  history: History;
  hint: Hint | null;
  /** Only in co-op. */
  cursor: number | null;
  hasResigned: boolean;
}

export const newDesk = (): Desk => ({
  history: NO_HISTORY,
  hint: null,
  cursor: null,
  hasResigned: false,
});

export function clearDesk(desk: Desk): void {
  desk.history = NO_HISTORY;
  desk.hint = null;
}

export const canWork = (sheet: Sheet, desk: Desk): boolean =>
  sheet.status === 'open' && !desk.hasResigned;

interface Turn {
  givens: Grid;
  helpAllowed: boolean;
  isShared: boolean;
  sheet: Sheet;
  desk: Desk;
  seat: number;
  tick: number;
}

/** Does all of an input that needs no secret, so that a client can predict it. */
export function work(turn: Turn, input: SudokuInput): void {
  const { givens, helpAllowed, isShared, sheet, desk, seat, tick } = turn;
  if (!canWork(sheet, desk)) return;
  const { digits, notes } = sheet;

  if ('place' in input) {
    if (givens[input.place.cell] === BLANK) make(turn, placing(sheet, input.place, seat));
  } else if ('mark' in input) make(turn, marking(sheet, input.mark));
  else if ('fillMarks' in input) make(turn, filling(givens, sheet));
  else if ('undo' in input) desk.history = undo(sheet, desk.history);
  else if ('redo' in input) desk.history = redo(sheet, desk.history);
  else if ('cursor' in input && isShared) desk.cursor = input.cursor;
  else if ('hint' in input && helpAllowed) takeHint(turn, input.hint);
  else if ('restart' in input && helpAllowed) {
    restart(givens, sheet, tick);
    clearDesk(desk);
  }

  // A hint's own candidates would hide the change to the marks.
  if (sheet.notes !== notes && candidatesShown(desk.hint)) desk.hint = null;
  if (sheet.digits === digits) return;
  desk.hint = null;
  if (!isSolved(sheet.digits)) return;
  sheet.status = 'solved';
  sheet.endTick = tick;
}

function make({ sheet, desk }: Turn, move: Move): void {
  if (makeMove(sheet, move)) desk.history = withMove(desk.history, move);
}

function takeHint(turn: Turn, wish: 'next' | 'dismiss'): void {
  const { sheet, desk, seat } = turn;
  if (wish === 'dismiss') desk.hint = null;
  else if (desk.hint === null) desk.hint = { stage: 'asked' };
  else if (desk.hint.stage === 'why') {
    make(turn, following(sheet, desk.hint.advice, seat));
    desk.hint = null;
  }
}
