import { range } from '../../range.ts';
import { CELLS, DIGITS } from './grid.ts';
import { COLOURS } from './notes.ts';
import type { SudokuInput } from './schemas.ts';

export const INPUTS: SudokuInput[] = [
  ...CELLS.flatMap((cell) => [0, ...DIGITS].map((digit) => ({ place: { cell, digit } }))),
  ...CELLS.flatMap((cell) => DIGITS.map((digit) => ({ mark: { cell, digit } }))),
  ...CELLS.map((cursor) => ({ cursor })),
  { hint: 'next' },
  { hint: 'dismiss' },
  { fillMarks: true },
  { undo: true },
  { redo: true },
  { restart: true },
  { showAnswer: true },
  // A row at a time, because this list could not hold every set of cells.
  ...range(9).flatMap((row) => range(512).map((columns) => ({ select: { row, columns } }))),
  ...DIGITS.flatMap((digit) => [{ markSelected: digit }, { cornerSelected: digit }]),
  ...COLOURS.map((colourSelected) => ({ colourSelected })),
  { eraseSelected: true },
  { eraseSelected: 'corner' },
  { eraseSelected: 'colour' },
];
