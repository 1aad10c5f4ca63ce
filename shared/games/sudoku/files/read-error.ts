const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

const MESSAGES = {
  'too-large': (_, count) => `a puzzle file may have at most ${count} MiB`,
  'not-text': () => 'this is not UTF-8 text: save it as UTF-8',
  'no-puzzle': () => 'no puzzle found: expected lines of 81 cells, or nine rows of nine',
  'cell-count': (line, count) => `line ${line} has ${counted(count, 'cell')}`,
  'unmarked-blanks': (line, count) =>
    `line ${line} has ${counted(count, 'cell')} and no blanks: write a dot for each, not a space`,
  'stray-cells': (line) =>
    `line ${line} has too many digits for a title, but no puzzle of 81 cells: mend it, or start it with #`,
  'row-count': (line, count) => `the grid that starts on line ${line} has ${counted(count, 'row')}`,
  'bad-cell': (line, count) => `cell ${count} on line ${line} is neither a digit nor a blank`,
} satisfies Record<string, (line: number, count: number) => string>;

export type PuzzleFileReason = keyof typeof MESSAGES;

/** The fields let an interface say the same in another language. One that does not apply is 0. */
export class PuzzleFileError extends Error {
  override readonly name = 'PuzzleFileError';

  constructor(
    readonly reason: PuzzleFileReason,
    readonly line = 0,
    readonly count = 0,
  ) {
    super(MESSAGES[reason](line, count));
  }
}
