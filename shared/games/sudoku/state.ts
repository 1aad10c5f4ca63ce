import type { Outcome } from '../../match/rules.ts';
import { NEVER, TICKS_PER_SECOND } from '../../match/time.ts';
import { range } from '../../range.ts';
import type { Advice, HintQuestion } from './advice.ts';
import { BLANK, CELLS, type Grid } from './grid.ts';
import { cellsChangedBy, firstStage, hintQuestion, reasoningFor, type Reasoning } from './hint.ts';
import type { SudokuInput } from './schemas.ts';
import { canWork, clearSeatState, newSeatState, work, type SeatState } from './seat.ts';
import { newSheet, reveal, type Sheet } from './sheet.ts';

interface Terms {
  givens: Grid;
  solution: Grid;
  helpAllowed: boolean;
  /** All write on one sheet, and not each on their own. */
  isShared: boolean;
  /** Restart leaves the clock running, so that the first to finish has the best time. */
  keepsClock: boolean;
}

/** The whole state of a match. */
export interface SudokuState extends Terms {
  sheets: Sheet[];
  seats: SeatState[];
  /** By seat, the second stage of its latest hint, which is secret during the first. */
  reasonings: (Reasoning | null)[];
  /** When the server was last asked for a hint. */
  askedTick: number;
}

export function newSudokuState(terms: Terms, seats: number): SudokuState {
  const { givens, solution, helpAllowed, isShared, keepsClock } = terms;
  return {
    givens,
    solution,
    helpAllowed,
    isShared,
    keepsClock,
    sheets: range(isShared ? 1 : seats).map(() => newSheet(givens)),
    seats: range(seats).map(newSeatState),
    reasonings: range(seats).map(() => null),
    askedTick: 0,
  };
}

export const sheetOf = (state: SudokuState, seat: number): Sheet =>
  state.sheets[state.isShared ? 0 : seat];

export function play(state: SudokuState, seat: number, input: SudokuInput, tick: number): void {
  const [sheet, own] = [sheetOf(state, seat), state.seats[seat]];
  const { givens, helpAllowed, isShared, keepsClock } = state;
  const earlierDigits = sheet.digits;
  if ('hint' in input) state.askedTick = tick;

  if ('showAnswer' in input && state.helpAllowed) reveal(state.solution, sheet, tick);
  else if ('hint' in input && input.hint === 'next' && own.hint?.stage === 'where')
    own.hint = state.reasonings[seat];
  else work({ givens, helpAllowed, isShared, keepsClock, sheet, own, seat, tick }, input);

  const seatsAtSheet = state.isShared ? range(state.seats.length) : [seat];
  for (const other of seatsAtSheet) {
    if ('restart' in input && state.helpAllowed) clearSeatState(state.seats[other]);
    if (isHintSpent(state, other, earlierDigits)) state.seats[other].hint = null;
  }
}

/** A teammate's new entry elsewhere leaves a hint true, so it may be read to its end. */
function isHintSpent(state: SudokuState, seat: number, earlierDigits: Grid): boolean {
  const [{ digits, status }, reasoning] = [sheetOf(state, seat), state.reasonings[seat]];
  if (status !== 'open') return true;
  if (!reasoning || state.seats[seat].hint?.stage === 'asked') return false;
  const targets = cellsChangedBy(reasoning.advice);
  return CELLS.some(
    (cell) =>
      digits[cell] !== earlierDigits[cell] &&
      (earlierDigits[cell] !== BLANK || targets.includes(cell)),
  );
}

export function resign(state: SudokuState, seat: number): void {
  Object.assign(state.seats[seat], newSeatState(), { hasResigned: true });
}

export function questionOf(state: SudokuState, seat: number): HintQuestion | undefined {
  if (state.seats[seat].hint?.stage !== 'asked') return undefined;
  return hintQuestion(sheetOf(state, seat), state.solution);
}

export function receiveAdvice(state: SudokuState, seat: number, advice: Advice): void {
  const [sheet, question] = [sheetOf(state, seat), questionOf(state, seat)];
  if (!question) return;
  const reasoning = reasoningFor(question, advice);
  state.reasonings[seat] = reasoning;
  state.seats[seat].hint = firstStage(reasoning);
  sheet.helped = true;
  sheet.hintsTaken++;
}

/** A room asks only when it wakes, so a question that a restart cut short has to wake it. */
export function nextReminderTick({ seats, askedTick }: SudokuState): number {
  return seats.some(({ hint }) => hint?.stage === 'asked') ? askedTick + TICKS_PER_SECOND : NEVER;
}

export function outcomeOf(state: SudokuState, seat: number): Outcome {
  const [sheet, own] = [sheetOf(state, seat), state.seats[seat]];
  const { status, digits, revealed, startTick, endTick, helped } = sheet;
  let correct = 0;
  for (const cell of CELLS) if (digits[cell] === state.solution[cell]) correct++;
  const hasFinished = status === 'solved' && endTick !== null && !own.hasResigned;
  return {
    done: !canWork(sheet, own),
    merit: correct - revealed.length,
    finish: hasFinished ? { startTick, endTick } : undefined,
    helped,
  };
}
