import {
  BLANK,
  CELLS,
  columnOf,
  rowOf,
  withDigit,
  type Grid,
} from '../../../../shared/games/sudoku/grid.ts';

export const EMPTY_GRID = BLANK.repeat(CELLS.length);

export const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

/** The grid that is being edited, with the way back through every change. */
export class Draft {
  grid = EMPTY_GRID;
  cursor = 0;
  /** What it was last opened or saved as. */
  name = '';

  private readonly past: Pick<Draft, 'grid' | 'cursor' | 'name'>[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  open(grid: Grid, name = ''): void {
    this.change(grid);
    this.cursor = 0;
    this.name = name;
  }

  /** Moves on, so that a puzzle can be typed as it is read. Digit 0 leaves a blank. */
  type(digit: number): void {
    this.change(withDigit(this.grid, this.cursor, digit));
    this.cursor = Math.min(this.cursor + 1, CELLS.length - 1);
  }

  erase(): void {
    this.change(withDigit(this.grid, this.cursor, 0));
  }

  undo(): void {
    Object.assign(this, this.past.pop());
  }

  /** Says whether the key is one of the editor's. */
  press({ key, code }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    // On some layouts the digit row needs Shift, so the key's place counts as well as its sign.
    const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
    if (arrow) {
      const [x, y] = [columnOf(this.cursor) + arrow[0], rowOf(this.cursor) + arrow[1]];
      this.cursor = ((y + 9) % 9) * 9 + ((x + 9) % 9);
    } else if (digit !== undefined || key === BLANK || key === ' ') {
      this.type(Number(digit ?? 0));
    } else if (key === 'Backspace' || key === 'Delete') {
      const stepsBack = key === 'Backspace' && this.grid[this.cursor] === BLANK;
      if (stepsBack) this.cursor = Math.max(0, this.cursor - 1);
      this.erase();
    } else {
      return false;
    }
    return true;
  }

  private change(grid: Grid): void {
    if (grid !== this.grid)
      this.past.push({ grid: this.grid, cursor: this.cursor, name: this.name });
    this.grid = grid;
  }
}
