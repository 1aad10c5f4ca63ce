import { isResting, slid } from '../../../shared/games/tetris/stack.ts';
import type { Move } from './commands.ts';
import type { Table } from './controls.ts';
import { leastPresses, type Press } from './finesse.ts';

/** Counts keys and finesse faults. The server sees only moves, so this is all in one page. */
export class PressCounter {
  keys = 0;
  /** The pieces that were placed before this page saw a press. */
  placedBefore: number | undefined;
  faults = 0;
  /** If the latest piece was a fault, what would have done. */
  better: Press[] | undefined;

  /** A half turn is asked only of someone who uses it; a touch screen has none. */
  private usesFlip = false;
  private presses = 0;
  private hasDropped = false;
  private isTucked = false;
  private last: Table | undefined;

  /** Once for each press, before it moves anything. */
  press(move: Move, table: Table): void {
    this.follow(table);
    const { stack, piece, placed, mayHold } = table.board;
    this.placedBefore ??= placed;
    this.keys++;
    this.usesFlip ||= move === 'flip';
    if (move === 'hold') {
      if (mayHold) this.startPiece();
    } else if (move === 'softDrop') {
      this.hasDropped = true;
    } else if (move !== 'hardDrop') {
      this.presses++;
      this.isTucked ||= this.hasDropped || (piece !== null && isResting(stack, piece));
    }
  }

  /** After each move and each frame, so that it knows where a piece was when it locked. */
  follow({ rules, board }: Table): void {
    const before = this.last?.board;
    this.last = { rules, board: { ...board } };
    if (!before || (board.placed === before.placed && board.piece)) return;
    if (board.placed === before.placed + 1 && before.piece) {
      const landed = slid(before.stack, before.piece, 0, 1);
      const least = this.isTucked
        ? undefined
        : leastPresses(rules, before.stack, landed, this.usesFlip);
      this.better = least && least.length < this.presses ? least : undefined;
      if (this.better) this.faults++;
    }
    this.startPiece();
  }

  forgetPiece(): void {
    [this.last, this.better] = [undefined, undefined];
    this.startPiece();
  }

  private startPiece(): void {
    [this.presses, this.hasDropped, this.isTucked] = [0, false, false];
  }
}
