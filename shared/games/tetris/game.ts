import { defineMode, type DailyTerms } from '../../match/mode.ts';
import type { MatchOptions } from '../../match/options.ts';
import type { Random } from '../../match/random.ts';
import type { Outcome, PlayRules, Setup } from '../../match/rules.ts';
import { msToTicks, NEVER, TICKS_PER_SECOND } from '../../match/time.ts';
import { pointMedals, timeMedals } from '../../match/medals.ts';
import { range } from '../../range.ts';
import { hasReachedGoal, linesDone, newBoard, ticksInPlay } from './board.ts';
import { diffViews, packMove, patchView, withMove, type TetrisDelta } from './delta.ts';
import { digOn, newDig } from './dig.ts';
import { GARBAGE_WAIT_TICKS } from './garbage.ts';
import { MAX_SEATS, RULESETS, type RulesetName } from './rulesets.ts';
import { act, ACTIONS, advance, dueTick } from './play.ts';
import { newSupply, refill, restartSupply, type Supply } from './supply.ts';
import {
  deliverAttacks,
  isDecided,
  judgeRound,
  newVersus,
  nextRound,
  pickTarget,
  versusDueTick,
} from './versus.ts';
import { forecastOf, viewFor, viewToJson, type TetrisInput, type TetrisView } from './view.ts';

interface TetrisOptions extends MatchOptions {
  startLevel?: number;
  lines?: number;
  rounds?: number;
  messiness?: number;
  multiplier?: number;
  /** The id of a player whose attacks count half. */
  handicap?: string;
}

interface TetrisState extends TetrisView {
  supply: Supply;
  holes: Random;
}

type TetrisRules = PlayRules<
  TetrisOptions,
  null,
  TetrisState,
  TetrisInput,
  TetrisView,
  TetrisDelta
>;

const BOTS = { takesBots: true, strongestBot: 'expert' } as const;
const ACTION_INPUTS = ACTIONS.map((action) => ({ action }));

function start(
  ruleset: RulesetName,
  { options, seats, playerIds, ...setup }: Setup<TetrisOptions, null>,
): TetrisState {
  const { startLevel, lines, rounds, messiness, multiplier = 1, handicap } = options;
  const boards = playerIds.map((id) => {
    const board = newBoard(RULESETS[ruleset], 0, startLevel);
    board.attackPercent = multiplier * (id === handicap ? 50 : 100);
    if (lines === undefined) return board;
    const { dig, stack } = digOn(newDig(lines, setup.random('garbage')), board.stack, true);
    return Object.assign(board, { dig, stack });
  });
  const state: TetrisState = {
    ruleset,
    boards,
    versus: rounds === undefined ? null : newVersus(seats, rounds, messiness),
    changedTick: 0,
    moves: [],
    supply: newSupply(setup.random('pieces'), seats),
    holes: setup.random('garbage'),
  };
  refillQueues(state);
  advanceAll(state, 0);
  return state;
}

function apply(state: TetrisState, seat: number, input: TetrisInput, tick: number): void {
  state.changedTick = tick;
  if ('action' in input) {
    state.moves = withMove(state.moves, packMove(tick, seat, input.action));
    const rules = RULESETS[state.ruleset];
    act(rules, state.boards[seat], input.action, tick);
    refill(rules, state.supply, state.boards[seat], seat);
  } else if (state.versus) {
    pickTarget(state.versus, seat, input.target);
  }
}

function resign({ boards, versus }: TetrisState, seat: number): void {
  boards[seat].piece = null;
  boards[seat].alive = false;
  (versus?.fighters[seat] ?? boards[seat]).hasResigned = true;
}

function advanceAll(state: TetrisState, tick: number): void {
  const { ruleset, boards, versus } = state;
  state.changedTick = tick;
  for (const board of boards) advance(RULESETS[ruleset], board, tick);
  if (versus) {
    deliverAttacks(versus, boards, state.holes, tick);
    judgeRound(versus, boards, tick);
    if (versus.verdict?.clearTick === tick) {
      state.boards = nextRound(RULESETS[ruleset], versus, boards, tick);
      restartSupply(state.supply);
    }
  }
  refillQueues(state);
}

function nextDueTick({ ruleset, boards, versus }: TetrisState): number {
  let tick = versus ? versusDueTick(versus, boards) : NEVER;
  for (const board of boards) tick = Math.min(tick, dueTick(RULESETS[ruleset], board));
  return tick;
}

function refillQueues({ ruleset, supply, boards }: TetrisState): void {
  boards.forEach((board, seat) => {
    refill(RULESETS[ruleset], supply, board, seat);
  });
}

function byPoints({ boards }: TetrisView, seat: number): Outcome {
  const { alive, endTick, score } = boards[seat];
  return { done: !alive || endTick !== null, merit: score };
}

function byTime(state: TetrisView, seat: number): Outcome {
  const [rules, board] = [RULESETS[state.ruleset], state.boards[seat]];
  const [{ startTick, endTick }, merit] = [board, linesDone(rules, board)];
  if (endTick === null || !hasReachedGoal(rules, board)) return { ...byPoints(state, seat), merit };
  return { done: true, merit, finish: { startTick, endTick } };
}

function byRounds({ versus, boards, changedTick }: TetrisView, seat: number): Outcome {
  if (!versus) throw new Error('Only versus has rounds');
  const { hasResigned, wins } = versus.fighters[seat];
  const board = boards[seat];
  const survivedTicks = board.earlierTicks + ticksInPlay(board, changedTick);
  const tiebreaks = [survivedTicks, board.attack, board.lines];
  return { done: hasResigned || isDecided(versus), merit: wins, tiebreaks };
}

/** A mode for one player and for points, unless `differences` says otherwise. */
function tetrisRules(mode: RulesetName, differences: Partial<TetrisRules> = {}): TetrisRules {
  return {
    game: 'tetris',
    mode,
    version: 1,
    seats: { min: 1, max: 1 },
    scoring: 'points',
    pace: {
      realTime: true,
      movesByItself: true,
      countsInAlone: ['sprint', 'ultra', 'dig'].includes(mode),
      extraLeadMs: 400,
      maxAheadTicks: GARBAGE_WAIT_TICKS,
      reportEveryTicks: msToTicks(100),
      crowdSeats: 5,
    },

    inputs: ACTION_INPUTS,

    start: (setup) => start(mode, setup),
    apply,
    resign,
    addPause({ boards }, lengthMs) {
      boards[0].pausedMs += lengthMs;
    },
    advance: advanceAll,
    nextDueTick,
    outcome: byPoints,

    sharesView: () => true,
    view: viewFor,
    toJson: viewToJson,
    diff: diffViews,
    patch: patchView,
    forecast: forecastOf,
    ...differences,
  };
}

export const classicMode = defineMode(tetrisRules('classic'), {
  leaderboards: [{ id: 'tetris-classic', options: {}, medals: pointMedals(200, 700, 2000) }],
});

export const marathonMode = defineMode(tetrisRules('marathon'), {
  leaderboards: [
    {
      id: 'tetris-marathon',
      options: { startLevel: 1 },
      medals: pointMedals(10_000, 60_000, 200_000),
      isMain: true,
    },
  ],
});

export const sprintMode = defineMode(
  tetrisRules('sprint', {
    seats: { min: 1, max: MAX_SEATS },
    scoring: 'time',
    outcome: byTime,
  }),
  {
    leaderboards: [
      { id: 'tetris-sprint', options: {}, medals: timeMedals(230, 77, 53), isMain: true },
    ],
    ...BOTS,
  },
);

export const digMode = defineMode(
  tetrisRules('dig', {
    seats: { min: 1, max: MAX_SEATS },
    scoring: 'time',
    outcome: byTime,
  }),
  {
    leaderboards: [{ id: 'tetris-dig', options: { lines: 18 }, medals: timeMedals(450, 59, 41) }],
    ...BOTS,
  },
);

const ULTRA_POINTS = [4600, 21_000, 30_000] as const;

/** The level multiplies the points for a clear, and so the medals. */
function ultraAt(startLevel: number): DailyTerms<TetrisOptions> {
  const [bronze, silver, gold] = ULTRA_POINTS.map((points) => startLevel * points);
  return { options: { startLevel }, medals: pointMedals(bronze, silver, gold) };
}

export const ultraMode = defineMode(tetrisRules('ultra', { seats: { min: 1, max: MAX_SEATS } }), {
  leaderboards: [
    {
      id: 'tetris-ultra',
      options: { startLevel: 1 },
      medals: pointMedals(...ULTRA_POINTS),
      isMain: true,
    },
  ],
  daily: {
    week: [1, 2, 3, 4, 5, 7, 9].map(ultraAt),
    earlier: ultraAt(1),
  },
  ...BOTS,
  lengthSeconds: () => (RULESETS.ultra.limitTicks ?? 0) / TICKS_PER_SECOND,
});

export const versusMode = defineMode(
  tetrisRules('versus', {
    seats: { min: 2, max: MAX_SEATS },
    scoring: 'rounds',
    inputs: [...ACTION_INPUTS, ...[null, ...range(MAX_SEATS)].map((target) => ({ target }))],
    outcome: byRounds,
  }),
  {
    leaderboards: [],
    isRated: true,
    whyUnranked: ({ messiness = 0, multiplier = 1, handicap }) =>
      messiness > 0 || multiplier !== 1 || handicap !== undefined ? 'custom_garbage' : undefined,
    ...BOTS,
  },
);
