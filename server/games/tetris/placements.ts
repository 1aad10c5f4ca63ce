import type { TetrisBoard } from '../../../shared/games/tetris/board.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { shifted, type Piece } from '../../../shared/games/tetris/piece.ts';
import { act, type Action } from '../../../shared/games/tetris/play.ts';
import { fits, isResting, slid } from '../../../shared/games/tetris/stack.ts';

const TURNS: Action[][] = [[], ['cw'], ['ccw'], ['flip']];

export interface Placement {
  /** All but the hard drop. */
  actions: Action[];
  landed: Piece;
  isSpin?: boolean;
}

/** Everywhere that the piece, or with `holds` the other one too, gets by a turn, sideways and down. */
export function plainPlacements(
  rules: Ruleset,
  board: TetrisBoard,
  holds: boolean,
  tick: number,
): Placement[] {
  const withHold = holds && board.mayHold ? TURNS.map((turn): Action[] => ['hold', ...turn]) : [];
  return [...TURNS, ...withHold].flatMap((opening) => placements(rules, board, opening, tick));
}

/** The T-spins that one more turn makes of a placement, once it has landed. */
export function spinsAfter(rules: Ruleset, { stack }: TetrisBoard, plain: Placement): Placement[] {
  if (plain.landed.kind !== 'T') return [];
  return (['cw', 'ccw'] as const).flatMap((action): Placement[] => {
    const turn = rules.turn(stack, plain.landed, action === 'cw' ? 1 : -1);
    if (turn?.spin !== 'full' || !isResting(stack, turn.piece)) return [];
    return [{ actions: [...plain.actions, 'sonicDrop', action], landed: turn.piece, isSpin: true }];
  });
}

function placements(
  rules: Ruleset,
  from: TetrisBoard,
  opening: Action[],
  tick: number,
): Placement[] {
  const board = { ...from };
  for (const action of opening) act(rules, board, action, tick);
  const { stack, piece } = board;
  if (!piece) return [];
  const found = [{ actions: opening, landed: slid(stack, piece, 0, 1) }];
  for (const [action, dx] of [
    ['left', -1],
    ['right', 1],
  ] as const) {
    let actions = opening;
    for (let at = shifted(piece, dx, 0); fits(stack, at); at = shifted(at, dx, 0)) {
      actions = [...actions, action];
      found.push({ actions, landed: slid(stack, at, 0, 1) });
    }
  }
  return found;
}
