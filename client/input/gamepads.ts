import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { range } from '../../shared/range.ts';
import { isBehindDialog } from './focus.ts';
import type { Control, HeldControls } from './held-controls.ts';

const BUTTONS = range(16).map((button) => `Gamepad${button}`);
const [DOWN, LEFT, RIGHT] = BUTTONS.slice(13);
/** The left stick stands in for the cross, except upwards, where a slip could drop a piece. */
export const STICK_UP = 'GamepadStickUp';
/** What a standard gamepad can press. A control lists these among its keys. */
export const GAMEPAD_CODES = [...BUTTONS, STICK_UP];

const STICK_THRESHOLD = 0.6;

function pressedOn({ buttons, axes: [x, y] }: Gamepad): string[] {
  return [
    ...BUTTONS.filter((_, button) => buttons.at(button)?.pressed),
    ...(Math.abs(x) > STICK_THRESHOLD ? [x < 0 ? LEFT : RIGHT] : []),
    ...(Math.abs(y) > STICK_THRESHOLD ? [y < 0 ? STICK_UP : DOWN] : []),
  ];
}

/** Gamepads send no events, so this reads them whenever its element is about to draw a frame. */
export class Gamepads implements ReactiveController {
  private pressed = new Set<string>();
  /** A button that is down before the first look, such as the one that restarted, is no press. */
  private hasLooked = false;

  constructor(
    private readonly element: ReactiveControllerHost & Element,
    private readonly host: { held: HeldControls; controls(): Control[] },
  ) {
    element.addController(this);
  }

  hostUpdate(): void {
    // Some browsers offer no gamepads to a page on plain HTTP.
    const browser: Partial<Navigator> = navigator;
    const pads = (browser.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const [before, now] = [this.pressed, new Set(pads.flatMap(pressedOn))];
    const mayPress = this.hasLooked;
    this.pressed = now;
    this.hasLooked = true;

    const atMs = performance.now();
    const { held } = this.host;
    for (const code of before) if (!now.has(code)) held.release(code, atMs);
    for (const code of now) {
      if (before.has(code) || !mayPress || isBehindDialog(this.element)) continue;
      const control = this.host.controls().find(({ keys }) => keys.includes(code));
      if (control) held.press(code, control, atMs);
    }
  }
}
