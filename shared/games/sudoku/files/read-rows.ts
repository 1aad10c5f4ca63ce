import { range } from '../../../range.ts';
import { BLANK, type Grid } from '../grid.ts';
import { PuzzleFileError } from './read-error.ts';

/** As the inside of a character class. */
export const BLANK_MARKS = '0._xXoO?*·•・□\\-';

const BLANK_CELL = new RegExp(`^[${BLANK_MARKS}]?$`);
const FRAME = /[|¦!+:/,;"'`()[\]{}\u2500-\u257f]/g;
/** A box of three between bars, set out so that a space is certainly a blank. */
const SPACED_BOX = /^( ?)([1-9 ])( ?)([1-9 ])\3([1-9 ])\1$/;
const CANDIDATES = /^(?=..)1?2?3?4?5?6?7?8?9?$/;
/** Nine of these may be a row of blanks, or may only divide bands or grids. */
const RULE_MARKS = ['-', '*', ''];
/** What nine labels spell, down the side of a grid or along its top. */
const COUNTING = /^(123456789|012345678|abcdefgh[ij])$/i;

export interface ReadPuzzle {
  grid: Grid;
  /** Where the puzzle starts, counting from 1. */
  line: number;
}

export interface Row {
  line: number;
  /** What stands between the delimiters, or else between the spaces and bars. */
  fields: string[];
  delimited: boolean;
  /** Editors trim tabs from the end of a line, and so lose its last blanks. */
  tabbed: boolean;
}

/** Undefined for a line that can only be a gap or part of a frame. */
export function parseRow(content: string, line: number): Row | undefined {
  const row = splitRow(content, line);
  if (/\p{N}|\.{81}/u.test(content)) return row;

  const cells = cellsOf(/^[a-j]$/i.test(row.fields[0]) ? unlabelled(row) : row);
  const isJointedRule = /[-*]/.test(content) && /[+:]/.test(content);
  const allBlank = cells.every((cell) => cell === cells[0]) && BLANK_CELL.test(cells[0]);
  // Dots draw no rules, so more than an ellipsis of them is a row, even of the wrong length.
  const fitsRow = cells.length === 9 || row.delimited || (cells[0] === BLANK && cells.length > 3);
  return allBlank && fitsRow && !isJointedRule ? row : undefined;
}

export function splitRow(content: string, line: number): Row {
  const tabbed = /^\S?(\t\S?)+$/.test(content);
  const parts = tabbed ? content.split('\t') : (delimitedParts(content) ?? boxedCells(content));
  const fields = (parts ?? [content]).map((part) => part.replace(FRAME, ' ').trim());
  return parts
    ? {
        line,
        tabbed,
        delimited: true,
        fields: fields.map((field) => field.replace(/^(\d)\.0$/, '$1')),
      }
    : { line, tabbed, delimited: false, fields: fields[0].match(/\S+/g) ?? [] };
}

function delimitedParts(content: string): string[] | undefined {
  const inner = content.replace(/^ *\||\| *$|\],? *$/g, '');
  // A few delimiters only group the cells, as bars do between boxes.
  return ['\t', ';', ',', '|']
    .map((delimiter) => inner.split(delimiter))
    .find((fields) => fields.length > 6);
}

/** The cells of `|     3 |   2   | 6     |`, where a blank shows only by its place. */
function boxedCells(content: string): string[] | undefined {
  const boxes = /^\|([^|]+)\|([^|]+)\|([^|]+)\|$/.exec(content.trim())?.slice(1) ?? [];
  const cells = boxes.flatMap((box) => {
    const match = box.length === boxes[0].length && SPACED_BOX.exec(box);
    return match ? [match[2], match[4], match[5]] : [];
  });
  return cells.length === 9 ? cells : undefined;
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

/** The puzzles in the rows between two titles, of which `next` is the second. */
export function readRows(rows: Row[], next?: Row): ReadPuzzle[] {
  const isRule = (row: Row): boolean => cellsOf(row).every((cell) => RULE_MARKS.includes(cell));
  const isHeader = ({ fields }: Row): boolean => COUNTING.test(fields.join('').replace(/c/gi, ''));
  const plain = rows.filter((row) => !isRule(row));
  let kept = plain;
  // Rows that only count are the columns' labels, if the grids do not fit with them.
  if (misfit(kept)) kept = plain.filter((row) => !isHeader(row));
  if (misfit(kept)) {
    // Rows are missing, so what looked like a rule is a row if its mark is a blank elsewhere.
    const marks = new Set(
      RULE_MARKS.filter((mark) => plain.some((row) => cellsOf(row).includes(mark))),
    );
    kept = rows.filter((row) => !isRule(row) || marks.has(cellsOf(row)[0]));
  }
  const error = misfit(kept);
  const puzzles: ReadPuzzle[] = [];
  for (let start = 0; start < kept.length; start += 9) {
    // Read before the count is judged, because a bad row is the more exact complaint.
    puzzles.push({
      grid: gridOfRows(withoutLabels(kept.slice(start, start + 9))),
      line: kept[start].line,
    });
  }
  if (!error) return puzzles;
  // A title that cuts a grid short, and has a digit in a cell, is a row with a word in it.
  if (next?.delimited && next.fields.some((field) => /^\d$/.test(field))) {
    gridOfCells(next.fields, next.line);
  }
  throw error;
}

/** Grids must end at gaps, or a short one would borrow rows from the next. */
function misfit(rows: Row[]): PuzzleFileError | undefined {
  let [start, lastGap] = [0, 0];
  for (let end = 1; end <= rows.length; end++) {
    const isLast = end === rows.length;
    if (!isLast && rows[end].line <= rows[end - 1].line + 1) continue;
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

/** A first column that counts the rows, and is one too many, holds their labels. */
function withoutLabels(rows: Row[]): Row[] {
  const labels = rows.map(({ fields }) => (fields.at(0) ?? '').replace(/^r|\.$/gi, ''));
  const isLabelled =
    COUNTING.test(labels.join('')) && rows.some(({ fields }) => fields.length !== 9);
  return isLabelled && rows.length === 9 ? rows.map(unlabelled) : rows;
}

/** The label may stand at both ends. */
function unlabelled(row: Row): Row {
  const [label, ...fields] = row.fields;
  const isRepeated =
    fields.at(-1) === label && cellsOf({ ...row, fields: fields.slice(0, -1) }).length === 9;
  return { ...row, fields: isRepeated ? fields.slice(0, -1) : fields };
}

function gridOfRows(rows: Row[]): Grid {
  const table = isCandidateGrid(rows)
    ? rows.map(({ fields }) => fields.map((field) => (CANDIDATES.test(field) ? BLANK : field)))
    : withoutMargins(withTrimmedBlanks(rows));
  const hasBlanks = table.flat().some((cell) => BLANK_CELL.test(cell));
  const lines = table.map((cells, index) => {
    const { line } = rows[index];
    if (cells.length < 8 && !hasBlanks && rows.length > 3)
      throw new PuzzleFileError('unmarked-blanks', line, cells.length);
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

/** Fills up rows of tabs, unless a blank that was kept shows that a short row has another cause. */
function withTrimmedBlanks(rows: Row[]): string[][] {
  const table = rows.map(cellsOf);
  const width = Math.max(...table.map((cells) => cells.length));
  const marksBlanks = table.flat().some((cell) => cell !== '' && BLANK_CELL.test(cell));
  const keepsEnds = table.some((cells) => cells.at(-1) === '');
  return table.map((cells, index) => {
    // The end of a whole text is trimmed more often than that of each line.
    const isTrimmed = rows[index].tabbed && !marksBlanks && (!keepsEnds || index === 8);
    return isTrimmed ? range(width).map((column) => cells.at(column) ?? '') : cells;
  });
}

/** Drops a spreadsheet's empty outer columns, if that leaves no doubt where the nine are. */
function withoutMargins(table: string[][]): string[][] {
  if (table.some((cells) => cells.length !== table[0].length)) return table;
  const used = table[0].map((_, column) => table.some((cells) => cells[column] !== ''));
  const [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  return last - first === 8 ? table.map((cells) => cells.slice(first, last + 1)) : table;
}
