import { BLANK, type Grid } from './grid.ts';
import { PuzzleFileError } from './read-error.ts';
import type { ReadPuzzle } from './read.ts';

/** As the inside of a character class. */
export const BLANK_MARKS = '0._xXoO?*·•・□\\-';

const BLANK_CELL = new RegExp(`^[${BLANK_MARKS}]?$`);
const FRAME = /[|¦!+:/,;"'`()[\]{}\u2500-\u257f]/g;
const CANDIDATES = /^(?=..)1?2?3?4?5?6?7?8?9?$/;
/** Nine of these may be a row of blanks, or may only divide bands or grids. */
const RULE_MARKS = ['-', '*', ''];

export interface Row {
  line: number;
  /** What stands between the delimiters, or else between the spaces and bars. */
  fields: string[];
  delimited: boolean;
}

/** Undefined for a line that can only be a gap or part of a frame. */
export function parseRow(content: string, line: number): Row | undefined {
  const { fields, delimited } = split(content);
  const row = { line, fields, delimited };
  if (/\p{N}|\.{81}/u.test(content)) return row;

  const cells = cellsOf(row);
  const isJointedRule = /[-*]/.test(content) && /[+:]/.test(content);
  const allBlank = cells.every((cell) => cell === cells[0]) && BLANK_CELL.test(cells[0]);
  // Dots draw no rules, so more than an ellipsis of them is a row, even of the wrong length.
  const fitsRow = cells.length === 9 || delimited || (cells[0] === BLANK && cells.length > 3);
  return allBlank && fitsRow && !isJointedRule ? row : undefined;
}

function split(content: string): Omit<Row, 'line'> {
  const inner = content.replace(/^ *\||\| *$|\],? *$/g, '');
  // A few delimiters only group the cells, as bars do between boxes.
  const parts = ['\t', ';', ',', '|']
    .map((delimiter) => inner.split(delimiter))
    .find((fields) => fields.length > 6);
  const fields = (parts ?? [content]).map((part) => part.replace(FRAME, ' ').trim());
  return parts
    ? { fields: fields.map((field) => field.replace(/^(\d)\.0$/, '$1')), delimited: true }
    : { fields: fields[0].match(/\S+/g) ?? [], delimited: false };
}

export function cellsOf({ fields, delimited }: Row): string[] {
  return delimited ? fields : Array.from(fields.join(''));
}

export function gridOfCells(cells: string[], line: number): Grid {
  const marks = cells.map((cell, index) => {
    if (/^[1-9]$/.test(cell)) return cell;
    if (BLANK_CELL.test(cell)) return BLANK;
    throw new PuzzleFileError('bad-cell', line, index + 1);
  });
  return marks.join('');
}

/** The puzzles in the rows between two titles. */
export function readRows(rows: Row[]): ReadPuzzle[] {
  const isRule = (row: Row): boolean => cellsOf(row).every((cell) => RULE_MARKS.includes(cell));
  let kept = rows.filter((row) => !isRule(row));
  if (misfit(kept)) {
    // Rows are missing, so what looked like a rule is a row if its mark is a blank elsewhere.
    const marks = new Set(kept.flatMap(cellsOf));
    kept = rows.filter((row) => marks.has(cellsOf(row)[0]));
  }
  const error = misfit(kept);
  const puzzles: ReadPuzzle[] = [];
  for (let start = 0; start < kept.length; start += 9) {
    // Read before the count is judged, because a bad row is the more exact complaint.
    puzzles.push({ grid: gridOfRows(kept.slice(start, start + 9)), line: kept[start].line });
  }
  if (error) throw error;
  return puzzles;
}

/** Grids must end at gaps, or a short one would borrow rows from the next. */
function misfit(rows: Row[]): PuzzleFileError | undefined {
  let [start, lastGap] = [0, 0];
  for (let end = 1; end <= rows.length; end++) {
    const isLast = end === rows.length;
    if (!isLast && rows[end].line === rows[end - 1].line + 1) continue;
    const [count, countToLastGap] = [end - start, lastGap - start];
    if (count === 9 || (count % 9 === 0 && countToLastGap === 0)) start = end;
    else if (count > 9 || isLast) {
      const nearer = countToLastGap > 0 && 9 - countToLastGap <= count - 9;
      return new PuzzleFileError('row-count', rows[start].line, nearer ? countToLastGap : count);
    }
    lastGap = end;
  }
  return undefined;
}

function gridOfRows(rows: Row[]): Grid {
  const table = isCandidateGrid(rows)
    ? rows.map(({ fields }) => fields.map((field) => (CANDIDATES.test(field) ? BLANK : field)))
    : withoutMargins(rows.map(cellsOf));
  const lines = table.map((cells, index) => {
    const { line } = rows[index];
    if (cells.length !== 9) throw new PuzzleFileError('cell-count', line, cells.length);
    return gridOfCells(cells, line);
  });
  return lines.join('');
}

/** It lists the digits that fit each open cell. With a blank in it, `37` would be a slip instead. */
function isCandidateGrid(rows: Row[]): boolean {
  return (
    rows.every(({ fields }) => !fields.some((field) => BLANK_CELL.test(field))) &&
    rows.some(({ fields }) => fields.length === 9 && fields.some((field) => CANDIDATES.test(field)))
  );
}

/** Drops a spreadsheet's empty outer columns, if that leaves no doubt where the nine are. */
function withoutMargins(table: string[][]): string[][] {
  if (table.some((cells) => cells.length !== table[0].length)) return table;
  const used = table[0].map((_, column) => table.some((cells) => cells[column] !== ''));
  const [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  return last - first === 8 ? table.map((cells) => cells.slice(first, last + 1)) : table;
}
