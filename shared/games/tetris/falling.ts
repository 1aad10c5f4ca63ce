import { NEVER } from '../../match/time.ts';
import { topOut, type TetrisBoard } from './board.ts';
import type { Ruleset } from './rulesets.ts';
import { bottomRowOf, KINDS, shifted, spawned, type Kind, type Piece } from './piece.ts';
import { fits, isResting } from './stack.ts';
import type { Spin } from './turning.ts';

// Gravity is kept in whole numbers: a tick is worth 50 and a millisecond 3.
const PER_TICK = 50;
const PER_MS = 3;

export function spawnNext(rules: Ruleset, board: TetrisBoard, tick: number): void {
  const kind = KINDS.find((candidate) => board.queue.startsWith(candidate));
  board.queue = board.queue.slice(1);
  board.piece = null;
  if (kind) spawn(rules, board, kind, tick);
}

export function spawn(rules: Ruleset, board: TetrisBoard, kind: Kind, tick: number): void {
  const piece = spawned(kind, rules.spawnRow);
  if (!fits(board.stack, piece)) {
    topOut(board, tick);
    return;
  }
  const fallsAtOnce = rules.spawnRow < 0 && !isResting(board.stack, piece);
  board.lowestRow = piece.y;
  restartFall(rules, board, tick);
  descend(rules, board, fallsAtOnce ? shifted(piece, 0, 1) : piece, tick);
}

/** Puts the piece lower down, by gravity or by a drop. */
export function descend(rules: Ruleset, board: TetrisBoard, to: Piece, tick: number): void {
  board.spin = 'none';
  place(rules, board, to, tick);
}

/** Puts the piece where a move or a turn takes it, which may restart its lock delay. */
export function steer(
  rules: Ruleset,
  board: TetrisBoard,
  { from, to, spin }: { from: Piece; to: Piece; spin: Spin },
  tick: number,
): void {
  const { lockDelay } = rules;
  if (lockDelay) {
    // Past its delay a piece in the air only falls, or it could be kept there for ever.
    if (tick > (board.lockTick ?? NEVER)) return;
    if (isResting(board.stack, from)) restartFall(rules, board, tick);
    // For the same reason, a kick upwards counts as touching down.
    if (to.y < from.y) board.lockTick ??= tick + lockDelay.ticks;
    const hasTouchedDown = board.lockTick !== null || board.resetsUsed > 0;
    if (hasTouchedDown && board.resetsUsed < lockDelay.resets) {
      board.resetsUsed++;
      board.lockTick = null;
    }
  }
  board.spin = spin;
  place(rules, board, to, tick);
}

/** When the piece next falls or locks. Under a lock delay, `place` gives every resting piece its `lockTick`. */
export function fallDueTick(board: TetrisBoard, piece: Piece): number {
  const { lockTick, stack, fallsAt } = board;
  return lockTick !== null && isResting(stack, piece) ? lockTick : Math.ceil(fallsAt / PER_TICK);
}

/** Gravity. Returns the piece if it is time for it to lock. */
export function fall(rules: Ruleset, board: TetrisBoard, tick: number): Piece | undefined {
  while (board.piece && fallDueTick(board, board.piece) <= tick) {
    if (isResting(board.stack, board.piece)) return board.piece;
    board.fallsAt += rowCost(rules, board);
    descend(rules, board, shifted(board.piece, 0, 1), tick);
  }
  return undefined;
}

function place({ lockDelay }: Ruleset, board: TetrisBoard, piece: Piece, tick: number): void {
  board.piece = piece;
  if (bottomRowOf(piece) > board.lowestRow) {
    board.lowestRow = bottomRowOf(piece);
    board.resetsUsed = 0;
    board.lockTick = null;
  }
  if (lockDelay && isResting(board.stack, piece)) board.lockTick ??= tick + lockDelay.ticks;
}

function restartFall(rules: Ruleset, board: TetrisBoard, tick: number): void {
  board.fallsAt = tick * PER_TICK + rowCost(rules, board);
}

function rowCost(rules: Ruleset, board: TetrisBoard): number {
  return PER_MS * rules.rowMs[board.level - 1];
}
