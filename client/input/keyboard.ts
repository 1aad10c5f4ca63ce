import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isBehindDialog } from './focus.ts';
import type { Control, HeldControls } from './held-controls.ts';
import { learnKeyLabel } from './key-labels.ts';

interface KeyboardHost {
  held: HeldControls;
  controls(): Control[];
  /** While it is, Space belongs to the game even if a button has the focus. */
  isPlaying(): boolean;
}

/** Turns the page's key events into presses and releases of a game's controls. */
export class Keyboard implements ReactiveController {
  private listening: AbortController | undefined;

  constructor(
    private readonly element: ReactiveControllerHost & Element,
    private readonly host: KeyboardHost,
  ) {
    element.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const { held } = this.host;
    window.addEventListener('keydown', this.press.bind(this), { signal });
    window.addEventListener('keyup', this.release.bind(this), { signal });
    // A key that is let go in another window sends this one no event.
    window.addEventListener('blur', held.releaseAll.bind(held), { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.host.held.releaseAll();
  }

  private press(event: KeyboardEvent): void {
    learnKeyLabel(event);
    const control = this.controlFor(event);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) this.host.held.press(event.code, control, event.timeStamp, event.shiftKey);
  }

  private release(event: KeyboardEvent): void {
    this.host.held.release(event.code, event.timeStamp);
    if (this.controlFor(event)) event.preventDefault();
  }

  private controlFor(event: KeyboardEvent): Control | undefined {
    const { code, target } = event;
    const controls = this.host.controls();
    if (isShortcut(event, controls) || isBehindDialog(this.element)) return undefined;
    const isWithin = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (isWithin('input:not([type=checkbox]), textarea, select')) return undefined;
    const pressesButtons = code.endsWith('Enter') || (code === 'Space' && !this.host.isPlaying());
    if (pressesButtons && isWithin('button, a, input')) return undefined;
    return controls.find((control) => control.keys.includes(code));
  }
}

/** Control or Alt makes a key the browser's, unless the player has given that key a job. */
function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent, controls: Control[]): boolean {
  const isFree = (modifier: string): boolean =>
    !controls.some(({ keys }) => keys.some((code) => code.startsWith(modifier)));
  return metaKey || (ctrlKey && isFree('Control')) || (altKey && isFree('Alt'));
}
