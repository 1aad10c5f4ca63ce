import { BLANK, CELLS, DIGITS, PEERS, withDigit, type Grid } from './grid.ts';
import {
  colourOf,
  filled,
  fitting,
  maskOf,
  rebased,
  shownMarks,
  withColour,
  withMark,
  without,
  withoutMarks,
  yieldingTo,
  type MarkKind,
  type Note,
} from './notes.ts';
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

/** Digit 0 erases. */
export function placing(sheet: Sheet, { cell, digit }: Candidate, seat: number): Move {
  if (digit === 0) return erasing(sheet, [cell]);
  const before = entryAt(sheet, cell);
  if (before[0] === digit) return { entries: [], notes: [] };
  const { notes } = noting(sheet, PEERS[cell], (note) => yieldingTo(note, digit));
  return { entries: [[cell, before, [digit, seat]]], notes };
}

/** What an eraser can be told to take before all else. */
const LAYERS = {
  corner: (note: Note) => DIGITS.reduce((rest, digit) => without(rest, digit, 'corner'), note),
  colour: (note: Note) => withColour(note, 0),
};

/** Takes the entries, or if there are none the marks, or if there are none of those the colours. */
export function erasing(
  sheet: Sheet,
  cells: number[],
  first: true | keyof typeof LAYERS = true,
): Move {
  const layer = first === true ? undefined : noting(sheet, cells, LAYERS[first]);
  if (layer?.notes.length) return layer;
  const entries = cells
    .filter((cell) => sheet.authors[cell] !== null)
    .map((cell): Change<Entry> => [cell, entryAt(sheet, cell), [0, null]]);
  if (entries.length > 0) return { entries, notes: [] };
  const marks = noting(sheet, cells, withoutMarks);
  return marks.notes.length > 0 ? marks : noting(sheet, cells, LAYERS.colour);
}

/** Writes the mark into all the cells where it fits, or takes it out if they all have it. */
export function marking(sheet: Sheet, cells: number[], digit: number, kind: MarkKind): Move {
  const { digits, notes } = sheet;
  const has = (cell: number): boolean =>
    (shownMarks(digits, cell, notes[cell], kind) & maskOf(digit)) !== 0;
  const blanks = cells.filter((cell) => digits[cell] === BLANK);
  const apt = blanks.filter((cell) => has(cell) || fitting(digits, cell) & maskOf(digit));
  // Where it fits nowhere, the player insists on it.
  const targets = apt.length > 0 ? apt : blanks;
  if (targets.every(has)) return noting(sheet, targets, (note) => without(note, digit, kind));
  return noting(sheet, targets, (note, cell) => withMark(digits, cell, note, digit, kind));
}

/** Takes the colour off again if all the cells have it. */
export function colouring(sheet: Sheet, cells: number[], colour: number): Move {
  const isOn = cells.every((cell) => colourOf(sheet.notes[cell]) === colour);
  return noting(sheet, cells, (note) => withColour(note, isOn ? 0 : colour));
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
    const note = rebased(sheet.notes[cell], before, after);
    if (note !== sheet.notes[cell]) sheet.notes = sheet.notes.with(cell, note);
  }
  return entries.length > 0 || sheet.notes !== earlierNotes;
}
