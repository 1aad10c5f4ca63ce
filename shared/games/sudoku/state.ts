import type { Outcome } from '../../match/rules.ts';
import { NEVER, TICKS_PER_SECOND } from '../../match/time.ts';
import { range } from '../../range.ts';
import { BLANK, CELLS, type Grid } from './grid.ts';
import {
  cellsChangedBy,
  firstStage,
  hintQuestion,
  reasoningFor,
  type Advice,
  type HintQuestion,
  type Reasoning,
} from './hint.ts';
import type { SudokuInput } from './inputs.ts';
import { canWork, clearDesk, newDesk, work, type Desk } from './seat.ts';
import { newSheet, reveal, type Sheet } from './sheet.ts';

interface Terms {
  givens: Grid;
  solution: Grid;
  helpAllowed: boolean;
  /** All write on one sheet, and not each on their own. */
  isShared: boolean;
}

/** The whole state of a match. */
export interface Table extends Terms {
  sheets: Sheet[];
  desks: Desk[];
  /** By seat, the second stage of its latest hint, which is secret during the first. */
  reasonings: (Reasoning | null)[];
  /** When the server was last asked for a hint. */
  askedTick: number;
}

export function setTable(terms: Terms, seats: number): Table {
  const { givens, solution, helpAllowed, isShared } = terms;
  return {
    givens,
    solution,
    helpAllowed,
    isShared,
    sheets: range(isShared ? 1 : seats).map(() => newSheet(givens)),
    desks: range(seats).map(newDesk),
    reasonings: range(seats).map(() => null),
    askedTick: 0,
  };
}

export const sheetOf = (table: Table, seat: number): Sheet =>
  table.sheets[table.isShared ? 0 : seat];

export function play(table: Table, seat: number, input: SudokuInput, tick: number): void {
  const [sheet, desk] = [sheetOf(table, seat), table.desks[seat]];
  const { givens, helpAllowed, isShared } = table;
  const earlierDigits = sheet.digits;
  if ('hint' in input) table.askedTick = tick;

  if ('showAnswer' in input && table.helpAllowed) reveal(table.solution, sheet, tick);
  else if ('hint' in input && input.hint === 'next' && desk.hint?.stage === 'where')
    desk.hint = table.reasonings[seat];
  else work({ givens, helpAllowed, isShared, sheet, desk, seat, tick }, input);

  const seatsAtSheet = table.isShared ? range(table.desks.length) : [seat];
  for (const other of seatsAtSheet) {
    if ('restart' in input && table.helpAllowed) clearDesk(table.desks[other]);
    if (isHintSpent(table, other, earlierDigits)) table.desks[other].hint = null;
  }
}

/** A teammate's new entry elsewhere leaves a hint true, so it may be read to its end. */
function isHintSpent(table: Table, seat: number, earlierDigits: Grid): boolean {
  const [{ digits, status }, reasoning] = [sheetOf(table, seat), table.reasonings[seat]];
  if (status !== 'open') return true;
  if (!reasoning || table.desks[seat].hint?.stage === 'asked') return false;
  const targets = cellsChangedBy(reasoning.advice);
  return CELLS.some(
    (cell) =>
      digits[cell] !== earlierDigits[cell] &&
      (earlierDigits[cell] !== BLANK || targets.includes(cell)),
  );
}

export function resign(table: Table, seat: number): void {
  Object.assign(table.desks[seat], newDesk(), { hasResigned: true });
}

export function questionOf(table: Table, seat: number): HintQuestion | undefined {
  if (table.desks[seat].hint?.stage !== 'asked') return undefined;
  return hintQuestion(sheetOf(table, seat), table.solution);
}

export function receiveAdvice(table: Table, seat: number, advice: Advice): void {
  const [sheet, question] = [sheetOf(table, seat), questionOf(table, seat)];
  if (!question) return;
  const reasoning = reasoningFor(question, advice);
  table.reasonings[seat] = reasoning;
  table.desks[seat].hint = firstStage(reasoning);
  sheet.helped = true;
  sheet.hintsTaken++;
}

/** A room asks only when it wakes, so a question that a restart cut short has to wake it. */
export function nextReminderTick({ desks, askedTick }: Table): number {
  return desks.some(({ hint }) => hint?.stage === 'asked') ? askedTick + TICKS_PER_SECOND : NEVER;
}

export function outcomeOf(table: Table, seat: number): Outcome {
  const [sheet, desk] = [sheetOf(table, seat), table.desks[seat]];
  const { status, digits, revealed, startTick, endTick, helped } = sheet;
  let correct = 0;
  for (const cell of CELLS) if (digits[cell] === table.solution[cell]) correct++;
  const hasFinished = status === 'solved' && endTick !== null && !desk.hasResigned;
  return {
    done: !canWork(sheet, desk),
    merit: correct - revealed.length,
    finish: hasFinished ? { startTick, endTick } : undefined,
    helped,
  };
}
