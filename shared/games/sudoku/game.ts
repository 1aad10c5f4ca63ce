import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { defineMode } from '../../match/mode.ts';
import type { PlayRules } from '../../match/rules.ts';
import { NEVER } from '../../match/time.ts';
import { timeMedals, type Medals } from '../../match/medals.ts';
import { LEVELS, type Level } from './grid.ts';
import { INPUTS } from './inputs.ts';
import type { Puzzle, SudokuInput, SudokuOptions } from './schemas.ts';
import { work } from './seat.ts';
import {
  nextReminderTick,
  outcomeOf,
  play,
  questionOf,
  receiveAdvice,
  resign,
  newSudokuState,
  type SudokuState,
} from './state.ts';
import { jsonOf, viewOf, type SudokuView } from './view.ts';

type SudokuRules = PlayRules<
  SudokuOptions,
  Puzzle,
  SudokuState,
  SudokuInput,
  SudokuView,
  ValueDelta
>;

function startWith(terms: { isShared: boolean; rivalsShareClock: boolean }): SudokuRules['start'] {
  const { isShared, rivalsShareClock } = terms;
  return ({ puzzle, helpAllowed, seats }) => {
    const keepsClock = rivalsShareClock && seats > 1;
    return newSudokuState({ ...puzzle, isShared, helpAllowed, keepsClock }, seats);
  };
}

function sudokuRules(mode: string, seats: PlayRules['seats'], isShared: boolean): SudokuRules {
  return {
    game: 'sudoku',
    mode,
    version: 1,
    seats,
    scoring: 'time',
    isCooperative: isShared,
    placesHelpedLast: !isShared,
    pace: { realTime: false },

    inputs: INPUTS,

    start: startWith({ isShared, rivalsShareClock: false }),
    apply: play,
    resign,
    questions: { of: questionOf, answer: receiveAdvice },
    advance(state, tick) {
      state.askedTick = tick;
    },
    nextDueTick: nextReminderTick,
    outcome: outcomeOf,

    sharesView: () => false,
    view: viewOf,
    toJson: jsonOf,
    diff: diffValues,
    patch: patchValue,
    forecast(confirmed, seat) {
      const view = { ...confirmed, sheet: { ...confirmed.sheet }, own: { ...confirmed.own } };
      return {
        view,
        apply: (input, tick) => {
          work({ ...view, seat, tick }, input);
        },
        advance: () => undefined,
        nextDueTick: () => NEVER,
      };
    },
  };
}

/** Sudoku has no bots. Gold is 3 to 12 s for each blank, by level; silver twice that, and bronze four times. */
const GOLD_SECONDS = { easy: 45, standard: 105, hard: 210, extreme: 390, fiendish: 660 };
const medalsAt = (level: Level): Medals =>
  timeMedals(4 * GOLD_SECONDS[level], 2 * GOLD_SECONDS[level], GOLD_SECONDS[level]);
const DAILY_LEVELS: Level[] = [
  'easy',
  'standard',
  'standard',
  'hard',
  'hard',
  'extreme',
  'fiendish',
];

export const raceMode = defineMode(
  sudokuRules('race', { min: 1, max: 40 }, false),
  {
    leaderboards: LEVELS.map((level) => ({
      id: `sudoku-race-${level}`,
      options: { level },
      medals: medalsAt(level),
      ...((level === 'standard' || level === 'hard') && { isMain: true }),
    })),
    whyUnranked: (options) => (options.puzzle === undefined ? undefined : 'custom_puzzle'),
    isRated: true,
    daily: {
      week: DAILY_LEVELS.map((level) => ({ options: { level } })),
      earlier: { options: { level: 'extreme' } },
    },
  },
  [
    {
      version: 2,
      leaderboards: 'shared',
      changes: {
        placesHelpedLast: false,
        start: startWith({ isShared: false, rivalsShareClock: true }),
      },
    },
  ],
);

export const coopMode = defineMode(sudokuRules('coop', { min: 2, max: 8 }, true), {
  leaderboards: [],
});
