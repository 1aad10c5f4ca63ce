import type { TetrisBoard } from '../../../shared/games/tetris/board.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { shifted } from '../../../shared/games/tetris/piece.ts';
import type { Action } from '../../../shared/games/tetris/play.ts';
import { fits } from '../../../shared/games/tetris/stack.ts';
import type { Control } from '../../input/held-controls.ts';
import { bindings, type Move } from './commands.ts';
import { handling, isSoftDropInstant } from './handling.ts';

/** Without a lock delay there is no time to correct a fast drop, so its speed is fixed. */
const CAUTIOUS_DROP = { delayMs: 120, everyMs: 40 };

export interface Table {
  rules: Ruleset;
  board: TetrisBoard;
}

/** A board that controls can play on. */
export interface ControlTarget {
  /** Undefined while there is nothing to play. */
  look(): Table | undefined;
  play(action: Action): void;
  /** Once for each press, however many moves it leads to. */
  countKey?(move: Move, table: Table): void;
}

export function moveControls(target: ControlTarget): Record<Move, Control> {
  /** A held key sends nothing while the piece is blocked, so it cannot flood the server. */
  const step = (action: Action, dx: number, dy: number): void => {
    const board = target.look()?.board;
    if (board?.piece && fits(board.stack, shifted(board.piece, dx, dy))) target.play(action);
  };
  const counted = (
    move: Move,
    act: (isRepeat: boolean) => void,
    repeat?: () => Control['repeat'],
    axis?: string,
  ): Control =>
    bindings.control(
      move,
      ({ isRepeat }) => {
        const table = target.look();
        if (!isRepeat && table?.board.piece) target.countKey?.(move, table);
        act(isRepeat);
      },
      repeat,
      axis,
    );
  const sideways = (move: 'left' | 'right', dx: number): Control =>
    counted(
      move,
      (isRepeat) => step(isRepeat && handling.arrMs === 0 ? `${move}Wall` : move, dx, 0),
      () => ({ delayMs: handling.dasMs, everyMs: handling.arrMs }),
      'sideways',
    );
  const dropping = (): NonNullable<Control['repeat']> => {
    const { rules, board } = target.look() ?? {};
    if (!rules?.lockDelay || !board) return CAUTIOUS_DROP;
    const rowMs = isSoftDropInstant() ? 0 : rules.rowMs[board.level - 1] / handling.softDropFactor;
    return { delayMs: rowMs, everyMs: rowMs };
  };
  const once = (move: Move): Control => counted(move, () => target.play(move));

  return {
    left: sideways('left', -1),
    right: sideways('right', 1),
    softDrop: counted(
      'softDrop',
      () => step(dropping().everyMs === 0 ? 'sonicDrop' : 'softDrop', 0, 1),
      dropping,
    ),
    hardDrop: once('hardDrop'),
    cw: once('cw'),
    ccw: once('ccw'),
    flip: once('flip'),
    hold: once('hold'),
  };
}
