import * as z from 'zod/mini';
import { intBetween } from '../../match/options.ts';
import { range } from '../../range.ts';
import { CELLS, DIGITS } from './grid.ts';
import { COLOURS } from './notes.ts';

const cell = intBetween(0, 80);
const yes = z.literal(true);

export const inputSchema = z.union(
  [
    z.strictObject({ place: z.strictObject({ cell, digit: intBetween(0, 9) }) }),
    z.strictObject({ mark: z.strictObject({ cell, digit: intBetween(1, 9) }) }),
    z.strictObject({ cursor: cell }),
    z.strictObject({ hint: z.enum(['next', 'dismiss']) }),
    z.strictObject({ fillMarks: yes }),
    z.strictObject({ undo: yes }),
    z.strictObject({ redo: yes }),
    z.strictObject({ restart: yes }),
    z.strictObject({ showAnswer: yes }),
    z.strictObject({
      select: z.strictObject({ row: intBetween(0, 8), columns: intBetween(0, 511) }),
    }),
    z.strictObject({ markSelected: intBetween(1, 9) }),
    z.strictObject({ cornerSelected: intBetween(1, 9) }),
    z.strictObject({ colourSelected: intBetween(1, COLOURS.length) }),
    z.strictObject({ eraseSelected: yes }),
  ],
  'Expected {place: {cell: 0 to 80, digit: 0 to 9}}, {mark: {cell, digit: 1 to 9}}, {cursor: cell}, ' +
    '{hint: "next" or "dismiss"}, {select: {row: 0 to 8, columns: 0 to 511}}, {markSelected: digit}, ' +
    '{cornerSelected: digit}, {colourSelected: 1 to 6}, ' +
    'or one of eraseSelected, fillMarks, undo, redo, restart and showAnswer as true',
);
export type SudokuInput = z.infer<typeof inputSchema>;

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
];
