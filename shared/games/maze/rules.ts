import * as z from 'zod/mini';
import { DIRECTIONS, positionOf } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { intBetween, type MatchOptions } from '../../match/options.ts';
import type { Outcome, Rules } from '../../match/rules.ts';
import { listOf } from '../../protocol/list.ts';
import { mazeOf, UNSEEN } from './fog.ts';
import { isSound, type Maze } from './maze.ts';
import { liftFog, type MazeView, type Race } from './race.ts';
import {
  giveOrder,
  isRacing,
  NOWHERE,
  proceed,
  stepDueTick,
  togglePath,
  type Course,
  type Racer,
} from './racer.ts';
import { MAX_SIDE, MIN_SIDE, SIZES } from './sizes.ts';

// What the modes share: their inputs, how racers walk, and how a client predicts that.

export const sideSchema = intBetween(MIN_SIDE, MAX_SIDE);
export const smallSizeOption = z._default(z.enum(SIZES), 'easy');

export const mazeShape = {
  width: sideSchema,
  height: sideSchema,
  cells: listOf(intBetween(1, 15)),
};
export const soundness = z.refine<Maze>(
  isSound,
  'Expected a closed maze in which every cell can be reached',
);
export const mazeSchema = z.object(mazeShape).check(soundness);

const inputSchema = z.union(
  [
    z.strictObject({ move: z.enum(DIRECTIONS) }),
    z.strictObject({ run: z.enum(DIRECTIONS) }),
    z.strictObject({ showPath: z.boolean() }),
  ],
  'Expected {move: direction}, {run: direction} or {showPath: boolean}, where a direction is up, right, down or left',
);
export type MazeInput = z.infer<typeof inputSchema>;

export type MazeRules<Options extends MatchOptions, Puzzle, State, View = MazeView> = Rules<
  Options,
  Puzzle,
  State,
  MazeInput,
  View,
  ValueDelta
>;

type Walking<State, View> = Omit<
  MazeRules<MatchOptions, unknown, State, View>,
  'mode' | 'scoring' | 'optionsSchema' | 'puzzleSchema' | 'start' | 'outcome' | 'view' | 'toJson'
>;

/** `afterStep` hears of each step on the server. No client predicts what it does. */
export function walkingRules<State extends Race, View extends MazeView = MazeView>(
  afterStep: (state: State, seat: number, tick: number) => void,
): Walking<State, View> {
  const noteStep = (state: State, seat: number, wasAt: number, tick: number): void => {
    if (state.racers[seat].at === wasAt) return;
    liftFog(state, seat);
    afterStep(state, seat, tick);
  };
  return {
    game: 'maze',
    version: 1,
    seats: { min: 1, max: 40 },
    pace: { realTime: true },

    inputSchema,
    inputs: [
      ...DIRECTIONS.flatMap((direction) => [{ move: direction }, { run: direction }]),
      { showPath: true },
      { showPath: false },
    ],

    apply(state, seat, input, tick) {
      const { at } = state.racers[seat];
      play(state, state.racers[seat], input, tick, state.helpAllowed);
      noteStep(state, seat, at, tick);
    },
    resign(state, seat) {
      state.racers[seat].resigned = true;
      liftFog(state, seat);
    },
    advance(state, tick) {
      state.racers.forEach((racer, seat) => {
        const { at } = racer;
        proceed(state, racer, tick);
        noteStep(state, seat, at, tick);
      });
    },
    nextDueTick: ({ racers }) => Math.min(...racers.map(stepDueTick)),

    sharesView: ({ helpAllowed, fog }) => !helpAllowed && !fog,
    diff: diffValues,
    patch: patchValue,
    forecast(confirmed, seat) {
      const [course, racer] = [courseOf(confirmed), { ...confirmed.racers[seat] }];
      return {
        view: { ...confirmed, racers: confirmed.racers.with(seat, racer) },
        apply: (input, tick) => play(course, racer, input, tick, confirmed.helpAllowed),
        advance: (tick) => proceed(course, racer, tick),
        nextDueTick: () => stepDueTick(racer),
      };
    },
  };
}

export function courseOf({ chart, keys, exit }: MazeView): Course {
  return { maze: mazeOf(chart), keys, exit };
}

function play(
  course: Course,
  racer: Racer,
  input: MazeInput,
  tick: number,
  helpAllowed: boolean,
): void {
  if (!isRacing(racer)) return;
  if (!('showPath' in input)) giveOrder(course, racer, input, tick);
  else if (helpAllowed) togglePath(racer, input.showPath);
}

export function finishOf({ finishTick }: Racer): Outcome['finish'] {
  return finishTick === null ? undefined : { startTick: 0, endTick: finishTick };
}

export function raceOutcome(racer: Racer, merit: number): Outcome {
  return {
    done: !isRacing(racer),
    merit,
    finish: finishOf(racer),
    helped: racer.path !== 'unused',
  };
}

/** `more` gives the fields that a mode adds to a racer. */
export function raceJson(view: MazeView, more?: (seat: number) => object): object {
  const { width, height, cells } = mazeOf(view.chart);
  const place = (cell: number): unknown => (cell === NOWHERE ? null : positionOf(cell, width));
  return {
    width,
    height,
    exit: place(view.exit),
    cells: cells.map((sides) => (sides === UNSEEN ? null : sides)),
    racers: view.racers.map(({ at, finishTick }, seat) => ({
      at: place(at),
      finished: finishTick !== null,
      ...more?.(seat),
    })),
    ...(view.path && { path: view.path.map(place) }),
  };
}
