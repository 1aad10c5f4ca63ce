import { ticksToMs } from '../../match/time.ts';
import type { Dig } from './dig.ts';
import type { Garbage } from './garbage.ts';
import type { Ruleset } from './rulesets.ts';
import type { Kind, Piece } from './piece.ts';
import type { Award, Feat } from './scoring.ts';
import { emptyStack, type Stack } from './stack.ts';
import type { Spin } from './turning.ts';

/** A lock that cleared lines or was a T-spin. */
export interface Clear extends Feat, Award {
  tick: number;
  /** The y of each cleared row. */
  rows: number[];
}

/** One player's game. Its fields are replaced and never changed, so a shallow copy is safe. */
export interface TetrisBoard {
  stack: Stack;
  /** Null before the start, after the end, and in a forecast that has used up the queue. */
  piece: Piece | null;
  /** A letter for each of the previews, then for the reserve that lets a client play ahead. */
  queue: string;
  hold: Kind | null;
  mayHold: boolean;

  /** When the piece next falls a row, in fiftieths of a tick. */
  fallsAt: number;
  /** Null until the piece touches down, and again after a reset that lifts it. */
  lockTick: number | null;
  resetsUsed: number;
  lowestRow: number;
  /** What the piece would count as if it locked where it is. */
  spin: Spin;

  /** The pieces in a row that have cleared lines. */
  clearRun: number;
  /** The hard clears since the last plain one. */
  hardRun: number;
  lastClear: Clear | null;
  incoming: readonly Garbage[];
  /** The attacks of this tick that cancelling has left over. Only the server delivers them. */
  outgoing: readonly number[];
  /** What its attacks count for, and the hundredths of a line that this has left over. */
  attackPercent: number;
  attackRest: number;
  dig: Dig | null;

  placed: number;
  score: number;
  lines: number;
  attack: number;
  level: number;
  /** The times at which it passed its splits. Like a sprint's own time, they include pauses. */
  splitsMs: readonly number[];
  pausedMs: number;

  startTick: number;
  /** When play will stop, if nothing stops it sooner. */
  limitTick: number | null;
  /** When play did stop. */
  endTick: number | null;
  /** The length of this player's earlier rounds. */
  earlierTicks: number;
  alive: boolean;
  /** Versus, whose boards last one round, keeps this with its fighters instead. */
  hasResigned: boolean;
}

/** A board that waits for `startTick`, when its first piece appears. */
export function newBoard(rules: Ruleset, startTick: number, level = 1): TetrisBoard {
  return {
    stack: emptyStack(),
    piece: null,
    queue: '',
    hold: null,
    mayHold: rules.hasHold,
    fallsAt: 0,
    lockTick: null,
    resetsUsed: 0,
    lowestRow: 0,
    spin: 'none',
    clearRun: 0,
    hardRun: 0,
    lastClear: null,
    incoming: [],
    outgoing: [],
    attackPercent: 100,
    attackRest: 0,
    dig: null,
    placed: 0,
    score: 0,
    lines: 0,
    attack: 0,
    level,
    splitsMs: [],
    pausedMs: 0,
    startTick,
    limitTick: rules.limitTicks === undefined ? null : startTick + rules.limitTicks,
    endTick: null,
    earlierTicks: 0,
    alive: true,
    hasResigned: false,
  };
}

export function stop(board: TetrisBoard, tick: number): void {
  board.piece = null;
  board.endTick = tick;
}

export function topOut(board: TetrisBoard, tick: number): void {
  stop(board, tick);
  board.alive = false;
}

export function goalOf({ goalLines }: Ruleset, { dig }: TetrisBoard): number | undefined {
  return dig?.goal ?? goalLines;
}

/** The lines that count towards the goal. Those beyond it must not part two who finish on one tick. */
export function linesDone(rules: Ruleset, board: TetrisBoard): number {
  return Math.min(board.dig?.cleared ?? board.lines, goalOf(rules, board) ?? Infinity);
}

export function hasReachedGoal(rules: Ruleset, board: TetrisBoard): boolean {
  return linesDone(rules, board) === goalOf(rules, board);
}

/** How long the board has been in play at `tick`, in this round alone. */
export function ticksInPlay({ startTick, endTick }: TetrisBoard, tick: number): number {
  return Math.max(0, (endTick ?? tick) - startTick);
}

/** A sprint's time as of `tick`. */
export function sprintMs(board: TetrisBoard, tick: number): number {
  return ticksToMs(ticksInPlay(board, tick)) + board.pausedMs;
}
