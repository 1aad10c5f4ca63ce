import { msg, str } from '@lit/localize';
import {
  PuzzleFileError,
  type PuzzleFileReason,
} from '../../../../shared/games/sudoku/files/read.ts';

const TEXTS: Record<PuzzleFileReason, (line: number, count: number) => string> = {
  'too-large': (_, count) => msg(str`A puzzle file may have at most ${count} MiB.`),
  'not-text': () => msg('This is not UTF-8 text. Save it as plain text or CSV, in UTF-8.'),
  'no-puzzle': () => msg('No puzzle found. A puzzle is a line of 81 cells, or nine rows of nine.'),
  'cell-count': (line, count) =>
    count === 1 ? msg(str`Line ${line} has 1 cell.`) : msg(str`Line ${line} has ${count} cells.`),
  'unmarked-blanks': (line) =>
    msg(str`Line ${line} has too few cells, and no blanks. Write a dot for each, not a space.`),
  'stray-cells': (line) =>
    msg(
      str`Line ${line} has too many digits for a title, but no puzzle of 81 cells. Mend it, or start it with #.`,
    ),
  'row-count': (line, count) =>
    count === 1
      ? msg(str`The grid that starts on line ${line} has 1 row.`)
      : msg(str`The grid that starts on line ${line} has ${count} rows.`),
  'bad-cell': (line, count) =>
    msg(str`Cell ${count} on line ${line} is neither a digit nor a blank.`),
};

export function explainReadError(error: unknown, isLink: boolean): string {
  if (!(error instanceof PuzzleFileError)) return msg('The file could not be opened.');
  if (!isLink) return TEXTS[error.reason](error.line, error.count);
  return msg(
    'This link does not hold the 81 cells of a puzzle. Copy the puzzle itself, or the whole link.',
  );
}
