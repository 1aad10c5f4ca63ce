const LONG_PRESS_MS = 450;
/** A drag takes a cell only this far inside it, so that a sloppy tap or a diagonal takes no neighbour. */
const RIM = 0.15;
/** A finger that rests still wanders this far. */
const WANDER_PX = 8;

function cellAt(
  { clientX, clientY }: PointerEvent,
  grid: Element,
  rim: number,
): number | undefined {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [x, y] = [(9 * (clientX - left)) / width, (9 * (clientY - top)) / height];
  const isInside = [x, y].every((at) => at >= 0 && at < 9 && at % 1 >= rim && at % 1 <= 1 - rim);
  return isInside ? Math.floor(y) * 9 + Math.floor(x) : undefined;
}

/** The cells that a player has picked by dragging, with Ctrl or Shift, or after a long press. */
export class Selection {
  /** Empty while only the cursor's cell is meant. It is replaced, never changed. */
  cells: readonly number[] = [];
  /** After a long press, each tap adds a cell, until something is done to them. */
  isAdding = false;
  /** A drag and a long press also end in a click. */
  private ownsClick = false;

  constructor(private readonly cursor: { get(): number; set(cell: number): void }) {}

  clear(): void {
    [this.cells, this.isAdding] = [[], false];
  }

  /** The cells that an action is for. */
  take(): number[] {
    this.isAdding = false;
    return [...this.orCursor];
  }

  add(...cells: number[]): void {
    this.cells = [...new Set([...this.orCursor, ...cells])];
  }

  /** Says whether the click was the selection's. If not, the selection has ended. */
  click(cell: number, event: MouseEvent): boolean {
    if (this.ownsClick) return true;
    if (!this.extends(event)) {
      this.clear();
      return false;
    }
    const rest = this.cells.filter((other) => other !== cell);
    if (rest.length < this.cells.length) this.cells = rest;
    else this.add(cell);
    this.cursor.set(this.cells.at(-1) ?? cell);
    return true;
  }

  readonly press = (event: PointerEvent & { currentTarget: Element }): void => {
    const grid = event.currentTarget;
    const first = cellAt(event, grid, 0);
    this.ownsClick = false;
    if (first === undefined || event.button !== 0 || !event.isPrimary) return;
    const reach = (cell: number): void => {
      if (!this.ownsClick) this.cells = this.extends(event) ? this.orCursor : [first];
      this.ownsClick = true;
      this.add(first, cell);
      this.cursor.set(cell);
    };
    const startAdding = (): void => {
      reach(first);
      this.isAdding = true;
    };
    // A mouse has Ctrl and Shift, and a slow click must stay a click.
    const hold = event.pointerType === 'mouse' ? 0 : window.setTimeout(startAdding, LONG_PRESS_MS);
    const listening = new AbortController();
    const drag = (move: PointerEvent): void => {
      if (Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) < WANDER_PX)
        return;
      const cell = cellAt(move, grid, RIM);
      if (cell === undefined || (cell === first && !this.ownsClick)) return;
      window.clearTimeout(hold);
      if (cell !== this.cursor.get() || !this.ownsClick) reach(cell);
    };
    const end = (): void => {
      window.clearTimeout(hold);
      listening.abort();
    };
    const { signal } = listening;
    window.addEventListener('pointermove', drag, { signal });
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, end, { signal });
  };

  private get orCursor(): readonly number[] {
    return this.cells.length > 0 ? this.cells : [this.cursor.get()];
  }

  private extends({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
    return ctrlKey || metaKey || shiftKey || this.isAdding;
  }
}
