import type * as z from 'zod/mini';
import type { MatchOptions } from './options.ts';
import type { Random } from './random.ts';

/** A seat's index, or null for someone who watches. */
export type Viewer = number | null;

export interface Setup<Options, Puzzle> {
  options: Options;
  puzzle: Puzzle;
  seats: number;
  /** For an option that names a player. */
  playerIds: string[];
  /** Which start a seat gets, where starts differ. Take it modulo the number of starts. */
  laneOf(seat: number): number;
  helpAllowed: boolean;
  random(purpose: string): Random;
}

/** How one seat is doing. The match turns outcomes into places, scores and the end. */
export interface Outcome {
  /** Nothing is left for this seat to do. */
  done: boolean;
  /** Points, or in a race the progress that orders those who did not finish. More is better. */
  merit: number;
  /** Parts seats of equal merit in a cup's round, where every place is worth points. More is better. */
  tiebreaks?: number[];
  /** In a race, the ticks between which a finisher's clock ran. */
  finish?: { startTick: number; endTick: number };
  helped?: boolean;
}

/** How a game's play travels between server and client. */
interface Pace {
  /** The board moves, so a paused match resumes after a countdown. */
  realTime: boolean;
  /** A player who does nothing can lose, so a lone match pauses when its page falls silent. */
  movesByItself?: boolean;
  /** Every second counts from the first, so a lone player gets a countdown too. */
  countsInAlone?: boolean;
  /** An input shows only at the next due tick, so it needs no update of its own. */
  quietInputs?: boolean;
  /** How much further ahead of the server a client runs, to ride out stalls. */
  extraLeadMs?: number;
  /** A client that is further than this beyond its last update waits. */
  maxAheadTicks?: number;
  /** The longest gap between two updates, where play alone could leave a longer one. */
  reportEveryTicks?: number;
  /** From this many seats on, a person's move waits for the next of those updates. */
  crowdSeats?: number;
}

/** One seat's part of a view, carried forward on the client by the game's own rule functions. */
export interface Forecast<Input, View> {
  readonly view: View;
  apply(input: Input, tick: number): void;
  advance(tick: number): void;
  nextDueTick(): number;
}

/** For what the rules need but cannot work out, such as a hint. The server answers in a worker. */
interface Questions<State> {
  /** What a seat is waiting to learn, as plain data. */
  of(state: State, seat: number): object | undefined;
  /** Gets an answer that passed the schema, to the question as it stands, and settles it. */
  answer(state: State, seat: number, answer: unknown, tick: number): void;
}

export type Scoring = 'points' | 'rounds' | 'time';

/**
 * One version of a mode's rules: all that decides a match's result. Rules are deterministic and
 * change their state in place. Within a tick, inputs apply first, in order; then the state advances
 * if it is due.
 */
export interface PlayRules<
  Options extends MatchOptions = MatchOptions,
  Puzzle = unknown,
  State = unknown,
  Input extends object = object,
  View = unknown,
  Delta = unknown,
> {
  game: string;
  mode: string;
  /** Recorded in replays. A released version never changes its results. */
  version: number;
  seats: { min: number; max: number };
  /** A score is the outcome's merit, as points or as rounds won, or else a finisher's time. */
  scoring: Scoring;
  /** The players finish together, and nobody beats anybody. */
  isCooperative?: boolean;
  /** A finisher who took help is placed even behind those who neither finished nor took any. */
  placesHelpedLast?: boolean;
  pace: Pace;

  /** Every input that the schema allows. A binary message names one by its index. */
  inputs: Input[];

  start(setup: Setup<Options, Puzzle>): State;
  /** An input that the rules forbid does nothing. */
  apply(state: State, seat: number, input: Input, tick: number): void;
  /** Takes a seat out of play, so that its outcome is done. */
  resign(state: State, seat: number): void;
  /**
   * Only in a game that people can drop into. The seat is a new last one, or one that was
   * resigned; `isReturning` says that the same player takes it again.
   */
  join?(state: State, seat: number, isReturning: boolean): void;
  questions?: Questions<State>;
  /** Only in a game that shows times on the way. A lone player has gone on after a pause this long. */
  addPause?(state: State, lengthMs: number): void;
  advance(state: State, tick: number): void;
  /** When the state next changes by itself. A room sleeps until then, or until an input. */
  nextDueTick(state: State): number;
  outcome(state: State, seat: number): Outcome;

  /** Whether all seats get the same view for the whole match, so that one frame serves them. */
  sharesView(state: State): boolean;
  /**
   * Built from named fields, never by blanking a copy of the state. It holds JSON values only,
   * and nothing that the rules will later change in place.
   */
  view(state: State, viewer: Viewer): View;
  /** The stable form of a view, for bots and scripts. */
  toJson(view: View): object;
  diff(before: View, after: View): Delta | undefined;
  /** Returns the later view and leaves the earlier one as it was. */
  patch(view: View, delta: Delta): View;
  /** Starts from a view as of `tick`, and leaves that view as it was. */
  forecast(view: View, seat: number, tick: number): Forecast<Input, View>;
}

/** What a match checks all that it is given against. A page plays without them, to load less. */
export interface Schemas<Options> {
  optionsSchema: z.ZodMiniType<Options>;
  puzzleSchema: z.ZodMiniType;
  inputSchema: z.ZodMiniType<object>;
  /** Only for rules with questions. */
  answerSchema?: z.ZodMiniType;
}

export type Rules<Options extends MatchOptions = MatchOptions> = PlayRules<Options> &
  Schemas<Options>;
