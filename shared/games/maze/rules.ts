import { DIRECTIONS, positionOf } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import type { MatchOptions } from '../../match/options.ts';
import type { Outcome, PlayRules } from '../../match/rules.ts';
import { NEVER } from '../../match/time.ts';
import { mazeOf, UNSEEN } from './fog.ts';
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
import type { MazeInput } from './schemas.ts';

// What the modes share: their inputs, how racers walk, and how a client predicts that.

export type MazeRules<Options extends MatchOptions, Puzzle, State, View = MazeView> = PlayRules<
  Options,
  Puzzle,
  State,
  MazeInput,
  View,
  ValueDelta
>;

type Walking<State, View> = Omit<
  MazeRules<MatchOptions, unknown, State, View>,
  'mode' | 'scoring' | 'start' | 'outcome' | 'view' | 'toJson'
>;

/** `afterStep` hears of each step on the server. No client predicts what it does. */
export function walkingRules<State extends Race, View extends MazeView = MazeView>(
  afterStep: (state: State, seat: number, tick: number) => void,
): Walking<State, View> {
  const noteStep = (state: State, seat: number, wasAt: number, tick: number): void => {
    if (state.racers[seat].at === wasAt) return;
    liftFog(state, seat, wasAt);
    afterStep(state, seat, tick);
  };
  return {
    game: 'maze',
    version: 1,
    seats: { min: 1, max: 40 },
    pace: { realTime: true },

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
    nextDueTick: ({ racers }) =>
      racers.reduce((tick, racer) => Math.min(tick, stepDueTick(racer)), NEVER),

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
