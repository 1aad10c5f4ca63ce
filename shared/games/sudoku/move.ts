import { BLANK, CELLS, PEERS, withDigit, type Grid } from './grid.ts';
import { filled, NO_NOTE, toggled, without, yieldingTo, type Note } from './notes.ts';
import type { Sheet } from './sheet.ts';
import type { Candidate } from './step.ts';

type Change<Value> = [cell: number, before: Value, after: Value];

/** Digit 0 is a blank, which has no author. */
type Entry = [digit: number, author: number | null];

/** What one input changes on a sheet, in a form that can be played backwards. */
export interface Move {
  entries: Change<Entry>[];
  notes: Change<Note>[];
}

const entryAt = (sheet: Sheet, cell: number): Entry => [
  sheet.digits[cell] === BLANK ? 0 : Number(sheet.digits[cell]),
  sheet.authors[cell],
];

function noting(sheet: Sheet, cells: number[], change: (note: Note, cell: number) => Note): Move {
  const notes = cells
    .map((cell): Change<Note> => [cell, sheet.notes[cell], change(sheet.notes[cell], cell)])
    .filter(([, before, after]) => before !== after);
  return { entries: [], notes };
}

/** Digit 0 erases the cell's entry or, if it has none, its marks. */
export function placing(sheet: Sheet, { cell, digit }: Candidate, seat: number): Move {
  const before = entryAt(sheet, cell);
  if (before[0] === digit) return noting(sheet, digit === 0 ? [cell] : [], () => NO_NOTE);
  if (digit === 0) return { entries: [[cell, before, [0, null]]], notes: [] };
  const { notes } = noting(sheet, PEERS[cell], (note) => yieldingTo(note, digit));
  return { entries: [[cell, before, [digit, seat]]], notes };
}

export function marking(sheet: Sheet, { cell, digit }: Candidate): Move {
  const cells = sheet.digits[cell] === BLANK ? [cell] : [];
  return noting(sheet, cells, (note) => toggled(sheet.digits, cell, note, digit));
}

export function filling(givens: Grid, sheet: Sheet): Move {
  const cells = CELLS.filter((cell) => givens[cell] === BLANK);
  return noting(sheet, cells, filled);
}

/** The cells are filled first, since only a mark that is missing among the rest shows as struck. */
export function striking(sheet: Sheet, candidates: Candidate[]): Move {
  return noting(sheet, [...new Set(candidates.map(({ cell }) => cell))], (note, cell) =>
    candidates
      .filter((candidate) => candidate.cell === cell)
      .reduce((rest, { digit }) => without(rest, digit), filled(note)),
  );
}

export function reversed({ entries, notes }: Move): Move {
  const swap = <Value>([cell, before, after]: Change<Value>): Change<Value> => [
    cell,
    after,
    before,
  ];
  return { entries: entries.map(swap), notes: notes.map(swap) };
}

/**
 * Says whether anything changed. On a shared sheet a move never overwrites an entry that a
 * teammate has made since, and touches only the marks that it changed itself.
 */
export function makeMove(sheet: Sheet, { entries, notes }: Move): boolean {
  const isOvertaken = entries.some(([cell, [digit, author]]) => {
    const [digitNow, authorNow] = entryAt(sheet, cell);
    return digitNow !== digit || authorNow !== author;
  });
  if (isOvertaken) return false;
  for (const [cell, , [digit, author]] of entries) {
    sheet.digits = withDigit(sheet.digits, cell, digit);
    sheet.authors = sheet.authors.with(cell, author);
  }
  const earlierNotes = sheet.notes;
  for (const [cell, before, after] of notes) {
    const changedBits = before ^ after;
    const note = (sheet.notes[cell] & ~changedBits) | (after & changedBits);
    if (note !== sheet.notes[cell]) sheet.notes = sheet.notes.with(cell, note);
  }
  return entries.length > 0 || sheet.notes !== earlierNotes;
}
