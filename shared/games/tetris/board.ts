import { msToTicks, NEVER } from '../../match/time.ts';
import type { TetrisRules } from './modes.ts';
import { shifted, spawned, turned, type Kind, type Piece } from './piece.ts';
import { emptyStack, fits, settle, slid, type Stack } from './stack.ts';

export const ACTIONS = [
  'left',
  'right',
  'softDrop',
  'leftWall',
  'rightWall',
  'sonicDrop',
  'hardDrop',
  'cw',
  'ccw',
  'flip',
  'hold',
] as const;
export type Action = (typeof ACTIONS)[number];

/** One player's game. Its fields are replaced and never changed, so a shallow copy is safe. */
export interface TetrisBoard {
  stack: Stack;
  /** Null after the end, and in a forecast that has used up the queue. */
  piece: Piece | null;
  /** The previews, then the reserve that lets a client play ahead. */
  queue: readonly Kind[];
  nextFallTick: number;
  placed: number;
  score: number;
  lines: number;
  level: number;
  alive: boolean;
}

export function newBoard(rules: TetrisRules, queue: Kind[]): TetrisBoard {
  const board: TetrisBoard = {
    stack: emptyStack(),
    piece: null,
    queue,
    nextFallTick: 0,
    placed: 0,
    score: 0,
    lines: 0,
    level: 1,
    alive: true,
  };
  spawn(rules, board, 0);
  return board;
}

export function act(rules: TetrisRules, board: TetrisBoard, action: Action, tick: number): void {
  if (!board.piece) return;
  const wanted = aim(board.stack, board.piece, action);
  if (!fits(board.stack, wanted)) return;
  board.piece = wanted;
  if (action === 'hardDrop') lock(rules, board, wanted, tick);
}

function aim(stack: Stack, piece: Piece, action: Action): Piece {
  switch (action) {
    case 'left':
      return shifted(piece, -1, 0);
    case 'right':
      return shifted(piece, 1, 0);
    case 'softDrop':
      return shifted(piece, 0, 1);
    case 'leftWall':
      return slid(stack, piece, -1, 0);
    case 'rightWall':
      return slid(stack, piece, 1, 0);
    case 'sonicDrop':
    case 'hardDrop':
      return slid(stack, piece, 0, 1);
    case 'cw':
      return turned(piece, 1);
    case 'ccw':
      return turned(piece, -1);
    case 'flip':
    case 'hold':
      return piece;
  }
}

export function fallDueTick(board: TetrisBoard): number {
  return board.piece ? board.nextFallTick : NEVER;
}

/** Gravity: the piece falls one row, or locks if it cannot. */
export function fall(rules: TetrisRules, board: TetrisBoard, tick: number): void {
  if (!board.piece || tick < board.nextFallTick) return;
  const lower = shifted(board.piece, 0, 1);
  if (fits(board.stack, lower)) {
    board.piece = lower;
    restartFall(rules, board, tick);
  } else {
    lock(rules, board, board.piece, tick);
  }
}

export function topOut(board: TetrisBoard): void {
  board.piece = null;
  board.alive = false;
}

function lock(rules: TetrisRules, board: TetrisBoard, piece: Piece, tick: number): void {
  const { stack, lines } = settle(board.stack, piece);
  board.stack = stack;
  board.placed++;
  board.lines += lines;
  board.score += rules.linePoints[lines];
  if (board.score >= (rules.levelPoints.at(board.level - 1) ?? Infinity)) board.level++;
  spawn(rules, board, tick);
}

function spawn(rules: TetrisRules, board: TetrisBoard, tick: number): void {
  const kind = board.queue.at(0);
  board.queue = board.queue.slice(1);
  board.piece = kind ? spawned(kind) : null;
  restartFall(rules, board, tick);
  if (board.piece && !fits(board.stack, board.piece)) topOut(board);
}

function restartFall(rules: TetrisRules, board: TetrisBoard, tick: number): void {
  board.nextFallTick = tick + msToTicks(rules.rowMs[board.level - 1]);
}
