import * as z from 'zod/mini';
import { intBetween } from '../../match/options.ts';
import { CELLS, DIGITS } from './grid.ts';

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
  ],
  'Expected {place: {cell: 0 to 80, digit: 0 to 9}}, {mark: {cell, digit: 1 to 9}}, {cursor: cell}, ' +
    '{hint: "next" or "dismiss"}, or one of fillMarks, undo, redo, restart and showAnswer as true',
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
];
