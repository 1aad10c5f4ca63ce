import * as z from 'zod/mini';
import { range } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import type { Game } from '../../match/game.ts';
import { allowsHelp, raceOptions } from '../../match/options.ts';
import { NEVER } from '../../match/time.ts';
import { BLANK, CELLS, countBlanks, type Grid } from './grid.ts';
import { isOpen, newSheet, place, restart, reveal, type Sheet } from './sheet.ts';

const levelSchema = z.enum(['easy', 'standard', 'hard', 'extreme', 'fiendish']);
export type Level = z.infer<typeof levelSchema>;

const optionsSchema = z.strictObject({
  level: z._default(levelSchema, 'standard'),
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

const puzzleSchema = z.object({
  givens: z.string().check(z.regex(/^[1-9.]{81}$/, 'Expected 81 digits or dots')),
  solution: z.string().check(z.regex(/^[1-9]{81}$/, 'Expected 81 digits')),
});
export type Puzzle = z.infer<typeof puzzleSchema>;

const upTo = (max: number): z.ZodMiniInt => z.int().check(z.gte(0), z.lte(max));
const inputSchema = z.union(
  [
    z.strictObject({ place: z.strictObject({ cell: upTo(80), digit: upTo(9) }) }),
    z.strictObject({ restart: z.literal(true) }),
    z.strictObject({ showAnswer: z.literal(true) }),
  ],
  'Expected {place: {cell: 0 to 80, digit: 0 to 9}}, {restart: true} or {showAnswer: true}',
);
export type SudokuInput = z.infer<typeof inputSchema>;

/** All that a player may know of a rival. */
interface Progress {
  filled: number;
  finishTick: number | null;
  out: boolean;
}

export interface SudokuView {
  givens: Grid;
  helpAllowed: boolean;
  /** The viewer's own; a spectator sees an untouched one. */
  sheet: Sheet;
  progress: Progress[];
}

interface SudokuState extends Puzzle {
  helpAllowed: boolean;
  sheets: Sheet[];
}

/** The inputs that need no solution, and so can be predicted. */
function write(
  { givens, helpAllowed }: SudokuView | SudokuState,
  sheet: Sheet,
  input: SudokuInput,
  tick: number,
): void {
  if (!isOpen(sheet)) return;
  if ('place' in input) place(givens, sheet, input.place, tick);
  if ('restart' in input && helpAllowed) restart(givens, sheet, tick);
}

function progressOf(givens: Grid, sheet: Sheet): Progress {
  const finishTick = sheet.status === 'solved' ? sheet.endTick : null;
  return {
    filled: countBlanks(givens) - countBlanks(sheet.digits),
    finishTick,
    out: !isOpen(sheet) && finishTick === null,
  };
}

type SudokuGame = Game<SudokuOptions, Puzzle, SudokuState, SudokuInput, SudokuView, ValueDelta>;

export const sudokuRace: SudokuGame = {
  id: 'sudoku',
  mode: 'race',
  rulesVersion: 1,
  seats: { min: 1, max: 40 },
  scoring: 'time',
  boards: levelSchema.options.map((level) => ({ id: `sudoku-race-${level}`, options: { level } })),
  whyUnranked: (options) => (options.puzzle === undefined ? undefined : 'custom_puzzle'),
  pace: { realTime: false },

  optionsSchema,
  puzzleSchema,
  inputSchema,
  inputs: [
    ...CELLS.flatMap((cell) => range(10).map((digit) => ({ place: { cell, digit } }))),
    { restart: true },
    { showAnswer: true },
  ],

  start: (setup) => ({
    ...setup.puzzle,
    helpAllowed: allowsHelp(setup),
    sheets: range(setup.seats).map(() => newSheet(setup.puzzle.givens)),
  }),
  apply(state, seat, input, tick) {
    const sheet = state.sheets[seat];
    if ('showAnswer' in input && state.helpAllowed) reveal(state.solution, sheet, tick);
    else write(state, sheet, input, tick);
  },
  resign(state, seat) {
    state.sheets[seat].status = 'resigned';
  },
  advance: () => undefined,
  nextDueTick: () => NEVER,
  outcome({ sheets, solution }, seat) {
    const { status, digits, revealed, startTick, endTick, helped } = sheets[seat];
    const correct = CELLS.filter((cell) => digits[cell] === solution[cell]);
    return {
      done: status !== 'open',
      merit: correct.length - revealed.length,
      finish: status === 'solved' && endTick !== null ? { startTick, endTick } : undefined,
      helped,
    };
  },

  sharesView: () => false,
  view: ({ givens, helpAllowed, sheets }, viewer) => ({
    givens,
    helpAllowed,
    sheet: viewer === null ? newSheet(givens) : { ...sheets[viewer] },
    progress: sheets.map((sheet) => progressOf(givens, sheet)),
  }),
  toJson: ({ givens, sheet, progress }) => ({
    givens,
    digits: sheet.digits,
    filled: progress.map((seat) => seat.filled),
  }),
  diff: diffValues,
  patch: patchValue,
  forecast(confirmed) {
    const view = { ...confirmed, sheet: { ...confirmed.sheet } };
    return {
      view,
      apply: (input, tick) => {
        write(view, view.sheet, input, tick);
      },
      advance: () => undefined,
      nextDueTick: () => NEVER,
    };
  },
};
