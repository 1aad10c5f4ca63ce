import { parse } from 'csv-parse/browser/esm/sync';
import { MAX_CLUB_MEMBERS, MAX_NAME_LENGTH } from '../protocol/limits.ts';
import { nameKey } from '../protocol/name-key.ts';
import { nameSchema } from '../protocol/text.ts';
import { range } from '../range.ts';
import {
  couldBeName,
  headingOf,
  mayBeTitle,
  soundsLikeFooter,
  soundsLikeTitle,
  type Heading,
} from './words.ts';

// Reads a class list as people paste it: lines, or a spreadsheet's columns.

export type RosterProblem =
  'empty' | 'too_many' | 'unclear_column' | 'unclear_title' | 'bad_name' | 'twice';

export class RosterError extends Error {
  constructor(
    readonly problem: RosterProblem,
    /** The text at fault. */
    readonly text = '',
  ) {
    super(problem);
  }
}

const SEPARATORS = ['\t', ';', '；', '|', ',', '，', '、'];
/** A title and a header are within this many rows of the top. */
const TOP_ROWS = 6;
const MAX_CELLS = 10_000;

type Row = string[];

/** Throws a `RosterError` rather than guess. */
export function readRoster(text: string): string[] {
  const lines = text
    .replace(/^\ufeff?(sep=.$)?/m, '')
    .replace(/<[^\s<>@]+@[^\s<>]+>/g, '')
    .replace(/^```.*/gm, '')
    // A quoted cell may run over several lines.
    .replace(/(^|[\t;,|])"[^"]*"/gm, (cell) => cell.replace(/[\r\n]+/g, ' '))
    .split(/\r\n|[\r\n\u2028]/)
    .filter((line) => /[^\s,;|"'，；:=_-]/.test(line));
  if (lines.length > MAX_CLUB_MEMBERS + 2 * TOP_ROWS) throw new RosterError('too_many');
  const names = lines.length > 0 ? tidied(namesIn(rowsOf(lines)).flatMap(spacedApart)) : [];
  if (names.length === 0) throw new RosterError('empty');
  if (names.length > MAX_CLUB_MEMBERS) throw new RosterError('too_many');
  const keys = names.map(nameKey);
  const twice = names.find((_, at) => keys.indexOf(keys[at]) < at);
  if (twice !== undefined) throw new RosterError('twice', twice);
  return names;
}

/** The separator is the one in most lines. Where a lone heading is on top, each line is one name. */
function rowsOf(lines: string[]): Row[] {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, '').trim());
  const uses = (mark: string): number => unquoted.filter((line) => line.includes(mark)).length;
  const [separator] = SEPARATORS.toSorted((a, b) => uses(b) - uses(a));
  const isHeading = (line: string): boolean =>
    !line.includes(separator) && headingOf(line) === 'name';
  const delimiter = lines.slice(0, TOP_ROWS).some(isHeading) ? '\t' : separator;
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const spaced = uses(separator) === 0 ? linedUp(lines.map((line) => line.trim())) : [];
  const hasOtherColumn = spaced.flat().some((cell) => !couldBeName(cell) || headingOf(cell));
  const chosen = hasOtherColumn ? spaced : rows;
  if (Math.max(...chosen.map(({ length }) => length)) * chosen.length > MAX_CELLS)
    throw new RosterError('too_many');
  return chosen;
}

/** Columns with only spaces between them, if every line has them. In Chinese, one space is enough. */
function linedUp(lines: string[]): Row[] {
  const last = lines.slice(-3);
  const gap = last.every((line) => /^[\p{Script=Han}\d\s]+$/u.test(line)) ? /\s+/ : / {2,}/;
  return last.every((line) => gap.test(line)) ? lines.map((line) => line.split(gap)) : [];
}

function cellsOf(line: string, delimiter: string): Row {
  try {
    const [cells] = parse(line.replace(/(^|[\t;,|]) +"/g, '$1"'), {
      delimiter,
      relax_quotes: true,
    });
    return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  } catch {
    throw new RosterError('bad_name', line);
  }
}

const filled = (row: Row): Row => row.filter(Boolean);

function namesIn(all: Row[]): string[] {
  const rows = all.filter(
    (row, at) => at === 0 || at < all.length - 2 || !soundsLikeFooter(filled(row).at(0) ?? ''),
  );
  const headerAt = rows.slice(0, TOP_ROWS).findLastIndex(isHeader);
  if (headerAt >= 0) {
    requireNoNames(rows.slice(0, headerAt), rows[headerAt]);
    return underHeader(rows[headerAt], rows.slice(headerAt + 1));
  }
  const body = withoutTitle(rows);
  if (body.length === 1) return namesInLine(filled(body[0]));
  return onlyColumnOfNames(body);
}

/** What looks like a header below several names may be a name, or the start of a second list. */
function requireNoNames(above: Row[], header: Row): void {
  const isPlain = ([cell, ...others]: Row): boolean =>
    others.length === 0 && !/\d/.test(cell) && !soundsLikeTitle(cell) && !mayBeTitle(cell);
  if (filled(header).length === 1 && above.map(filled).filter(isPlain).length > 1)
    throw new RosterError('unclear_title', filled(header)[0]);
}

function isHeader(row: Row): boolean {
  return row.some((cell) => (headingOf(cell) ?? 'other') !== 'other');
}

function underHeader(header: Row, rows: Row[]): string[] {
  const body = rows.filter((row) => row.join() !== header.join() && !isNote(row, rows));
  if (body.length === 0) return [];
  if (body.some((row) => filled(row.slice(header.length)).length > 0))
    throw new RosterError('unclear_column', filled(header).join(', '));
  const columnsOf = (heading: Heading): number[] =>
    [...header.keys()].filter(
      (column) =>
        headingOf(header[column]) === heading &&
        body.some((row) => couldBeName(row.at(column) ?? '')),
    );
  const [name, person, first, last] = (['name', 'person', 'first', 'last'] as const).map(columnsOf);
  const isSplit = first.length === 1 && last.length === 1;
  const whole = [name, person, first].find(({ length }) => length > 0) ?? [];
  // Beside a first or a last name, "Name" may mean the other one.
  const isHalf = !isSplit && name.length > 0 && first.length + last.length > 0;
  if ((whole.length !== 1 && !isSplit) || isHalf)
    throw new RosterError('unclear_column', filled(header).join(', '));

  return body.flatMap((row) => {
    const text =
      isSplit && name.length !== 1 ? joined(row[first[0]], row[last[0]]) : row.at(whole[0]);
    // A sheet may have numbered rows that nobody has filled in.
    if (!text && /\p{L}/u.test(row.join()))
      throw new RosterError('bad_name', filled(row).join(', '));
    return text ? [text] : [];
  });
}

function joined(first = '', last = ''): string {
  return /^\p{Script=Han}+$/u.test(last + first) ? last + first : `${first} ${last}`.trim();
}

/** A line of words about the list, such as "Class 5B", unless most lines are like it. */
function isNote(row: Row, rows: Row[]): boolean {
  const sounds = (each: Row): boolean =>
    filled(each).length === 1 && soundsLikeTitle(filled(each)[0]);
  return sounds(row) && rows.filter(sounds).length <= rows.length / 2;
}

function withoutTitle(rows: Row[]): Row[] {
  const body = rows.filter((row) => !isNote(row, rows));
  const [[first, ...others], ...rest] = body.map(filled);
  if (others.length > 0 || rest.length < 2) return body;
  const wordsIn = (text: string): number => text.split(/\s+/).length;
  const isOddlyLong = wordsIn(first) > Math.max(2, ...rest.map(([cell]) => wordsIn(cell))) + 1;
  const isAloneWithDigit = /\d/.test(first) && rest.every((row) => !/\d/.test(row.join()));
  const isAloneShort = rest.every(({ length }) => length > 1);
  if (isOddlyLong || isAloneWithDigit || isAloneShort || mayBeTitle(first))
    throw new RosterError('unclear_title', first);
  return body;
}

function namesInLine(cells: Row): string[] {
  const names = cells.filter(couldBeName);
  // "Lee, Ann" may be one person or two.
  if (cells.length === 2 && names.length === 2 && !/\p{Script=Han}/u.test(cells[0]))
    throw new RosterError('unclear_column', cells.join(', '));
  if (cells.length > 1 && names.length < cells.length) return onlyColumnOfNames([cells]);
  return cells;
}

function onlyColumnOfNames(rows: Row[]): string[] {
  const width = Math.max(...rows.map(({ length }) => length));
  const columns = range(width)
    .map((column) => rows.map((row) => row.at(column) ?? ''))
    .filter((cells) => cells.some(Boolean));
  if (columns.length === 1) return filled(columns[0]);
  // A header in another language still has words above the numbers. One word alone may be a slip.
  const headed = columns.filter(
    ([top, ...below]) => couldBeName(top) && below.some(Boolean) && !below.some(couldBeName),
  );
  const hasHeader = headed.length > 1 || rows[0].some(headingOf);
  if (headed.length === 1 && !hasHeader)
    throw new RosterError('unclear_title', filled(rows[0]).join(', '));
  // A column such as the class has few different values.
  const isOfNames = (cells: Row): boolean => {
    const names = cells.filter(couldBeName);
    return names.length > 0 && (names.length < 4 || new Set(names).size > 2);
  };
  const candidates = columns.map((cells) => cells.slice(Number(hasHeader))).filter(isOfNames);
  if (candidates.length !== 1 || candidates[0].includes(''))
    throw new RosterError('unclear_column', filled(rows[0]).join(', '));
  return candidates[0];
}

/** Chinese names have no space in them, except one that pads a name of two characters. */
function spacedApart(text: string): string[] {
  return /^\p{Script=Han}{2,4}(\s+\p{Script=Han}{2,4})+$/u.test(text) ? text.split(/\s+/) : [text];
}

const NUMBERING = /^(\(?#?\d{1,12}([.)、．:]\s*|\s+)|[-*•·–]\s*)(?=\D)/u;

function tidied(texts: string[]): string[] {
  const isNumbered = texts.every((text) => NUMBERING.test(text));
  return texts.map((text) => {
    const { data: name } = nameSchema.safeParse(isNumbered ? text.replace(NUMBERING, '') : text);
    if (name === undefined || name.includes('@')) throw new RosterError('bad_name', text);
    return name;
  });
}

/** For scripts. The page has its own words. */
export function explainRosterError({ problem, text }: RosterError): string {
  const quoted = JSON.stringify(text.slice(0, 80));
  return {
    empty: 'There is no name in that text',
    too_many: `A club has at most ${MAX_CLUB_MEMBERS} members`,
    unclear_column: `The column of names is unclear in ${quoted}; head it "Name", or give one name a line`,
    unclear_title: `${quoted} may be a title or a name; take it out, or put the header "Name" above the names`,
    bad_name: `${quoted} is no name of 1 to ${MAX_NAME_LENGTH} characters`,
    twice: `The name ${quoted} comes twice; add an initial to one`,
  }[problem];
}
