export const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/g;

/** A cell as a program writes it, or a whole row in quotes. */
const ITEM = /\d(?:\.0)?|\.|null|None|["'](?:[\d.]{9}|[\d._ -]?)["']/g;
/** A row's worth of items or more, in brackets or as the value of a name. */
const LIST = String.raw`(?<=[[{(=])\s*(?:(?:${ITEM.source})\s*,\s*){6,99}(?:${ITEM.source}),?(?=\s*[\]})]|[&#]|$)`;
const COMMENT_OR_LIST = new RegExp(`^#.*|(${LIST})`, 'gm');

export interface Line {
  content: string;
  /** Counting from 1. */
  line: number;
}

/**
 * The lines of a file that are not empty. A list of cells is a line of its own, wherever it starts
 * and ends, which leaves the code, JSON or link around it to be skipped like any title.
 */
export function* linesOf(file: string): Generator<Line> {
  const text = withPlainMarks(file);
  let [start, line] = [0, 1];
  function* linesUpTo(end: number): Generator<Line> {
    const part = text.slice(start, end);
    let from = 0;
    for (const { 0: lineBreak, index } of part.matchAll(LINE_BREAK)) {
      if (index > from) yield { content: withPlainCells(part.slice(from, index)), line };
      from = index + lineBreak.length;
      line++;
    }
    if (from < part.length) yield { content: withPlainCells(part.slice(from)), line };
  }

  for (const { 1: list, index } of text.matchAll(COMMENT_OR_LIST)) {
    if (!list) continue;
    const items = list.trimStart();
    yield* linesUpTo(index + list.length - items.length);
    const cells = items.match(ITEM)?.map((item) => /[\d.]{9}|\d/.exec(item)?.[0] ?? '.') ?? [];
    yield { content: cells.join(''), line };
    line += items.split(LINE_BREAK).length - 1;
    start = index + list.length;
  }
  yield* linesUpTo(text.length);
}

/** Makes one of each of the ways in which people write a digit, a blank, a comma or a bar. */
function withPlainMarks(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～…]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐-―−]/g, '-')
    .replace(/[。〇○]/g, '.')
    .replace(/、|%2C/gi, ',')
    .replace(/[│┃║]/g, '|');
}

function withPlainCells(content: string): string {
  if (!/[#+]/.test(content)) return content;
  return ['#', '+'].reduce(asBlanks, content.replace(/[\d.+]{20,}/g, withoutPlacedMarks));
}

/** `+7` is a digit that the solver has placed, unless the plus signs are needed as blanks. */
function withoutPlacedMarks(run: string): string {
  const cells = run.replace(/\+(?=[1-9])/g, '');
  return cells.length === 81 || /[.0]/.test(cells) ? cells : run;
}

/** A mark that also starts comments or joins frames is a blank only in a row of nine, or in bulk. */
function asBlanks(content: string, mark: string): string {
  const starred = content.replaceAll(mark, '*');
  const isRow = /^[1-9*]{9}$/.test(starred.replace(/[\s|,;]/g, ''));
  return isRow || content.split(mark, 10).length > 9 ? starred : content;
}
