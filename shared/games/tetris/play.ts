import { NEVER } from '../../match/time.ts';
import { stop, type TetrisBoard } from './board.ts';
import { descend, fall, fallDueTick, spawn, spawnNext, steer } from './falling.ts';
import { lock } from './locking.ts';
import type { Ruleset } from './rulesets.ts';
import { shifted, type Piece } from './piece.ts';
import { fits, slid } from './stack.ts';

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

const QUARTER_TURNS = { cw: 1, ccw: -1, flip: 2 };

export function act(rules: Ruleset, board: TetrisBoard, action: Action, tick: number): void {
  const { stack, piece } = board;
  if (!piece) return;
  const move = (to: Piece): void => {
    if (to.x !== piece.x && fits(stack, to))
      steer(rules, board, { from: piece, to, spin: 'none' }, tick);
  };
  const drop = (to: Piece, pointsPerRow: number): void => {
    if (to.y === piece.y || !fits(stack, to)) return;
    board.score += pointsPerRow * (to.y - piece.y);
    descend(rules, board, to, tick);
  };

  switch (action) {
    case 'left':
    case 'right':
      move(shifted(piece, action === 'left' ? -1 : 1, 0));
      break;
    case 'leftWall':
    case 'rightWall':
      move(slid(stack, piece, action === 'leftWall' ? -1 : 1, 0));
      break;
    case 'softDrop':
      drop(shifted(piece, 0, 1), rules.dropPoints.soft);
      break;
    case 'sonicDrop':
      drop(slid(stack, piece, 0, 1), rules.dropPoints.soft);
      break;
    case 'hardDrop': {
      const landed = slid(stack, piece, 0, 1);
      drop(landed, rules.dropPoints.hard);
      lock(rules, board, landed, tick);
      break;
    }
    case 'cw':
    case 'ccw':
    case 'flip': {
      const turn = rules.turn(stack, piece, QUARTER_TURNS[action]);
      if (turn) steer(rules, board, { from: piece, to: turn.piece, spin: turn.spin }, tick);
      break;
    }
    case 'hold':
      hold(rules, board, piece, tick);
  }
}

/** When the board next changes by itself. */
export function dueTick(rules: Ruleset, board: TetrisBoard): number {
  if (board.endTick !== null) return NEVER;
  // A resignation comes without a tick, so the board learns of it as it next advances.
  if (!board.alive) return 0;
  if (!board.piece) return board.queue ? board.startTick : NEVER;
  const fallTick = fallDueTick(board, board.piece);
  return Math.min(fallTick, levelDueTick(rules, board), board.limitTick ?? NEVER);
}

export function advance(rules: Ruleset, board: TetrisBoard, tick: number): void {
  if (dueTick(rules, board) > tick) return;
  if (!board.alive || tick >= (board.limitTick ?? NEVER)) {
    stop(board, tick);
    return;
  }
  if (!board.piece) spawnNext(rules, board, tick);
  if (levelDueTick(rules, board) <= tick) board.level++;
  const landed = fall(rules, board, tick);
  if (landed) lock(rules, board, landed, tick);
}

function hold(rules: Ruleset, board: TetrisBoard, piece: Piece, tick: number): void {
  if (!board.mayHold) return;
  const held = board.hold;
  board.hold = piece.kind;
  board.mayHold = false;
  if (held) spawn(rules, board, held, tick);
  else spawnNext(rules, board, tick);
}

function levelDueTick({ levelClock, rowMs }: Ruleset, board: TetrisBoard): number {
  if (!levelClock || board.level === rowMs.length) return NEVER;
  return board.startTick + levelClock.firstTicks + (board.level - 1) * levelClock.everyTicks;
}
