import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { DIRECTIONS, type Direction } from '../../../shared/grid.ts';

interface ChordActions {
  undo(): void;
  redo(): void;
  selectAll(): void;
  mark(digit: number): void;
  markCorner(digit: number): void;
  extend(direction: Direction): void;
}

/** With Shift and NumLock, Windows reports the number pad's other function, and no Shift. */
const SHIFTED_PAD_KEY = /^(Arrow\w+|Page\w+|Home|End|Clear)$/;

/** The keys that a control's position alone cannot describe. */
export class Chords implements ReactiveController {
  private listening: AbortController | undefined;

  constructor(
    element: ReactiveControllerHost,
    private readonly actions: ChordActions,
  ) {
    element.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    // Captured, so that the board's keyboard does not take the same key for a digit.
    window.addEventListener('keydown', this.press.bind(this), { signal, capture: true });
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private press(event: KeyboardEvent): void {
    const { target } = event;
    const isElsewhere =
      target instanceof Element &&
      target.closest('input:not([type=checkbox]), textarea, select, dialog');
    const act = isElsewhere || event.altKey ? undefined : this.actionFor(event);
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    act();
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { code, key, ctrlKey, metaKey, shiftKey, repeat } = event;
    const { actions } = this;
    if (ctrlKey || metaKey) {
      // As in every other program, these go by their letter where the layout has Latin ones.
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
      if (letter === 'Y' || (letter === 'Z' && shiftKey)) return () => actions.redo();
      if (letter === 'A') return () => actions.selectAll();
      if (/^(Digit|Numpad)[1-9]$/.test(code) && !repeat)
        return () => actions.markCorner(Number(code.at(-1)));
      const direction = DIRECTIONS.find((each) => code.toLowerCase() === `arrow${each}`);
      if (direction) return () => actions.extend(direction);
      return letter === 'Z' ? () => actions.undo() : undefined;
    }
    const isShiftedDigit = /^Numpad[1-9]$/.test(code) && SHIFTED_PAD_KEY.test(key);
    return isShiftedDigit && !repeat ? () => actions.mark(Number(code.at(-1))) : undefined;
  }
}
