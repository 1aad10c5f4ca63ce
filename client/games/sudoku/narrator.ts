import { CELLS } from '../../../shared/games/sudoku/grid.ts';
import type { Sheet } from '../../../shared/games/sudoku/sheet.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import { describeCell } from './board.ts';

/** A screen reader says a cell when the cursor reaches it. This says one whose content has changed. */
export class Narrator {
  private seen: Pick<Sheet, 'digits' | 'notes'> | undefined;
  private words = '';

  follow({ givens, sheet }: SudokuView): string {
    const { digits, notes } = sheet;
    const before = this.seen ?? sheet;
    this.seen = { digits, notes };
    const changed =
      CELLS.find((cell) => digits[cell] !== before.digits[cell]) ??
      CELLS.find((cell) => notes[cell] !== before.notes[cell]);
    if (changed !== undefined) this.words = describeCell({ givens, sheet }, changed);
    return this.words;
  }
}
