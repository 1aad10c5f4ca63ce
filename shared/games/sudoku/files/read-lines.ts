export const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** A file's lines, with each of the ways in which people write a digit, a blank or a bar made one. */
export function linesOf(text: string): string[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐-―−]/g, '-')
    .replace(/[。〇○]/g, '.')
    .replace(/、/g, ',')
    .replace(/[│┃║]/g, '|')
    .split(LINE_BREAK)
    .map((line) => ['#', '+'].reduce(asBlanks, line));
}

/** A mark that also starts comments or joins frames is a blank only in a row of nine, or in bulk. */
function asBlanks(line: string, mark: string): string {
  const starred = line.replaceAll(mark, '*');
  const isRow = /^[1-9*]{9}$/.test(starred.replace(/[\s|,;]/g, ''));
  return isRow || line.split(mark).length > 9 ? starred : line;
}
