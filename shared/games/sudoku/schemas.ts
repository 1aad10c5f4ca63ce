import * as z from 'zod/mini';
import { intBetween, raceOptions } from '../../match/options.ts';
import { BLANK, LEVELS } from './grid.ts';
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
    z.strictObject({ eraseSelected: z.literal([true, 'corner', 'colour']) }),
  ],
  'Expected {place: {cell: 0 to 80, digit: 0 to 9}}, {mark: {cell, digit: 1 to 9}}, {cursor: cell}, ' +
    '{hint: "next" or "dismiss"}, {select: {row: 0 to 8, columns: 0 to 511}}, {markSelected: digit}, ' +
    '{cornerSelected: digit}, {colourSelected: 1 to 6}, {eraseSelected: true, "corner" or "colour"}, ' +
    'or one of fillMarks, undo, redo, restart and showAnswer as true',
);
export type SudokuInput = z.infer<typeof inputSchema>;

export const optionsSchema = z.strictObject({
  level: z._default(z.enum(LEVELS), 'standard'),
  /** A puzzle of the player's own, in place of a level. */
  puzzle: z.optional(
    z.string().check(
      z.overwrite((text: string) => text.replace(/\s/g, '').replaceAll('0', BLANK)),
      z.regex(/^[1-9.]{81}$/, 'Expected 81 digits, with a dot or 0 for a blank'),
    ),
  ),
  ...raceOptions,
});
export type SudokuOptions = z.infer<typeof optionsSchema>;

export const puzzleSchema = z.object({
  givens: z.string().check(z.regex(/^[1-9.]{81}$/, 'Expected 81 digits or dots')),
  solution: z.string().check(z.regex(/^[1-9]{81}$/, 'Expected 81 digits')),
});
export type Puzzle = z.infer<typeof puzzleSchema>;
