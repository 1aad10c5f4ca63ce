import { BLANK, CELLS, type Grid } from '../grid.ts';
import { PuzzleFileError } from './read-error.ts';
import { linesOf } from './read-lines.ts';
import {
  BLANK_MARKS,
  cellsOf,
  gridOfCells,
  parseRow,
  readRows,
  splitRow,
  type ReadPuzzle,
  type Row,
} from './read-rows.ts';

export { PuzzleFileError, type PuzzleFileReason } from './read-error.ts';

// One rule reads every format: 81 cells on a line are a puzzle, and so are nine rows of nine.
// Titles, frames, labels and solutions are skipped. Anything else is an error, because it may be a
// damaged puzzle.

const MIB = 1024 * 1024;

/** So many cells on end are meant as a puzzle, and not as a date or a serial number. */
const LONG_RUN = new RegExp(`[1-9${BLANK_MARKS}]{20,}`, 'g');
const PLAIN_LINE = /^[\d.]{81}$/;
const NOT_A_CELL = /[^\d._*\ufffd-]/g;
/** No puzzle with one solution has fewer. */
const FEWEST_GIVENS = 17;
/** One letter repeated is no word: it may stand for blanks. Letters of an old code page come as U+FFFD. */
const WORD = /(\p{L})(?!\1)\p{L}|\p{Lo}|[\p{L}\ufffd]\ufffd|\p{L}\d* ?=/iu;
const DATE = /\d{4}([-./]\d\d?){2}|(\d\d?[-./]){2}\d{4}|\b20\d\d[01]\d[0-3]\d\b/g;
const NUMBER = String.raw`([#№\ufffd] ?)?\d{1,4}([.):]|/\d{1,4})?|\p{L}\d{1,4}|9x9`;
const NUMBER_OR_DATE = new RegExp(`^(${NUMBER}|${DATE.source})$`, 'iu');
/** Around a title, as in `*** 5 ***`. */
const FLOURISH = /^\s*[*=~-]+ | [*=~#-]+\s*$/g;
/** Before a puzzle on its line: all up to a colon, or else words before groups of nine. */
const LABEL = /^.*:\s|^\D*\p{L}{2}\s(?=\S{9}\s)/u;
/** Cells on end or in groups, standing apart from any word or markup. */
const STRETCH = new RegExp(`(?<![^\\s,;:])([1-9${BLANK_MARKS}]{3,}( |$|(?=[\\t,;])))+`, 'g');
/** The parts of a saved game that repeat the puzzle with a player's work. */
const PROGRESS_SECTION = /^\[(state|pencilmarks|colou?rs|solution)\]$/i;

/** Every puzzle in the text, in order, and at least one. Otherwise throws a PuzzleFileError. */
export function readPuzzles(text: string): ReadPuzzle[] {
  if (text.includes('\0')) throw new PuzzleFileError('not-text');

  const puzzles: ReadPuzzle[] = [];
  let rows: Row[] = [];
  let heading = '';
  let labelledRows = 0;
  const endRows = (next?: Row): void => {
    const ownRows = PROGRESS_SECTION.test(heading) ? rows.slice(9) : rows;
    for (const puzzle of readRows(ownRows, next)) puzzles.push(puzzle);
    rows = [];
  };

  for (const { content, line } of linesOf(text)) {
    // The rules below give the same, but large collections are such lines and nothing else.
    if (PLAIN_LINE.test(content)) {
      endRows();
      [heading, labelledRows] = ['', 0];
      puzzles.push({ grid: content.replaceAll('0', BLANK), line });
      continue;
    }
    const row = parseRow(content, line);
    const title = isTitle(content, row);
    if (row && !title && !hasLongRun(content) && cellsOf(row).length !== 81) {
      rows.push(row);
      labelledRows = 0;
      continue;
    }
    if (!row && !title) continue;

    endRows(title ? row : undefined);
    heading = content.trim();
    const grids = row ? gridsOnLine(content, row, title) : [];
    for (const grid of grids) puzzles.push({ grid, line });

    // Nine titles on end that are each full of cells are a grid with words on its rows.
    const labelled = row && grids.length === 0 && !isComment(content) && countCells(content) >= 9;
    labelledRows = labelled ? labelledRows + 1 : 0;
    if (labelledRows === 9) throw new PuzzleFileError('bad-cell', line - 8, 1);
  }
  endRows();
  if (puzzles.length === 0) throw new PuzzleFileError('no-puzzle');
  return withoutSolutions(puzzles);
}

/** Lets a caller refuse a file before reading all of it. */
export function checkPuzzleFileSize(bytes: number, maxMib: number): void {
  if (bytes > maxMib * MIB) throw new PuzzleFileError('too-large', 0, maxMib);
}

/**
 * A full grid is a solution if it shares a line with a puzzle, completes the one before or after
 * it, or has its turn in a list of answers. Any other is a puzzle with nothing left to do.
 */
function withoutSolutions(grids: ReadPuzzle[]): ReadPuzzle[] {
  const puzzles = grids.filter(({ grid }) => isUnsolved(grid));
  const puzzleLines = new Set(puzzles.map(({ line }) => line));
  let answered = 0;
  return grids.filter(({ grid, line }, index) => {
    if (isUnsolved(grid)) return true;
    const completes = (other: ReadPuzzle | undefined): boolean =>
      other !== undefined &&
      isUnsolved(other.grid) &&
      CELLS.every((cell) => other.grid[cell] === BLANK || other.grid[cell] === grid[cell]);
    const hasItsTurn = completes(puzzles[answered]);
    if (hasItsTurn) answered++;
    return !(
      hasItsTurn ||
      puzzleLines.has(line) ||
      [grids[index - 1], grids[index + 1]].some(completes)
    );
  });
}

const isUnsolved = (grid: Grid): boolean => grid.includes(BLANK);
const isComment = (content: string): boolean => /^\s*#(?!\d)/.test(content);
const countCells = (content: string): number => content.replace(NOT_A_CELL, '').length;
const countDigits = (content: string): number => content.replace(/\D/g, '').length;
/** Without a digit or a dot to show otherwise, a long run is part of a frame. */
const longRuns = (content: string): string[] =>
  (content.match(LONG_RUN) ?? []).filter((run) => /\d|^\.+$/.test(run));
const hasLongRun = (content: string): boolean => longRuns(content).length > 0;

function isTitle(content: string, row: Row | undefined): boolean {
  if (isComment(content)) return true;
  if (row?.delimited) {
    // A word among a spreadsheet's digits is a bad cell.
    const digits = row.fields.filter((field) => /^\d$/.test(field)).length;
    if (WORD.test(content)) return digits < 2;
    return digits === 0 && NUMBER_OR_DATE.test(row.fields.join(' ').trim());
  }
  const isRow = row !== undefined && cellsOf(row).length === 9;
  const bare = isRow ? content : content.replace(FLOURISH, '');
  return WORD.test(content) || NUMBER_OR_DATE.test(bare.trim());
}

function gridsOnLine(content: string, row: Row, title: boolean): Grid[] {
  const runs = longRuns(content);
  const grids = runs
    .filter((run) => run.length === 81)
    .map((run) => gridOfCells(run.split(''), row.line));
  if (isComment(content)) return grids.filter(isUnsolved);

  const unlabelled = title ? content.replace(LABEL, '') : content;
  const cells = title && WORD.test(unlabelled) ? [] : cellsOf(splitRow(unlabelled, row.line));
  if (grids.length === 0 && cells.length === 81) return [gridOfCells(cells, row.line)];

  const damaged = runs.find((run) => run.length !== 81);
  if (damaged) throw new PuzzleFileError('cell-count', row.line, damaged.length);
  if (grids.some(isUnsolved)) return grids;

  if (grids.length === 0) {
    refuseStrayCells(content, row.line);
    return [];
  }
  // A full grid in a later column is the solution of a puzzle that a spreadsheet has mangled.
  const before = content
    .slice(0, content.indexOf(grids[0]))
    .split(/[,;\t]/)
    .at(-2);
  if (before !== undefined && !WORD.test(before) && !before.includes(']'))
    throw new PuzzleFileError('cell-count', row.line, before.length);
  return grids;
}

/** A title with more than a row's worth of cells in it may be what is left of a puzzle. */
function refuseStrayCells(content: string, line: number): void {
  const stretches = content.replace(DATE, '').match(STRETCH) ?? [];
  const hasStretch = stretches.some((stretch) => {
    return stretch.replaceAll(' ', '').length > 9 && countDigits(stretch) > 2;
  });
  if (hasStretch || (countDigits(content) >= FEWEST_GIVENS && countCells(content) > 40))
    throw new PuzzleFileError('stray-cells', line);
}
