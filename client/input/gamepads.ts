import type { ReactiveControllerHost } from 'lit';
import { range } from '../../shared/range.ts';
import { FrameLoop } from '../ui/frame-loop.ts';
import { isBehindDialog } from './focus.ts';
import type { Control, HeldControls } from './held-controls.ts';

const BUTTONS = range(16).map((button) => `Gamepad${button}`);
const [BACK, START] = BUTTONS.slice(8);
const [DOWN, LEFT, RIGHT] = BUTTONS.slice(13);
/** The left stick stands in for the cross, except upwards, where a slip could drop a piece. */
export const STICK_UP = 'GamepadStickUp';
/** What a standard gamepad can press. A control lists these among its keys. */
export const GAMEPAD_CODES = [...BUTTONS, STICK_UP];

const STICK_THRESHOLD = 0.6;
const isPushed = (axis: number): boolean => Math.abs(axis) > STICK_THRESHOLD;

/** Gamepads send no events, so this reads them on every frame, whether or not it is drawn. */
export class Gamepads {
  private pressed = new Set<string>();
  /** A button that is down before the first look, such as the one that restarted, is no press. */
  private hasLooked = false;
  /** Each pad's axes as they were first seen, by its index and id. */
  private readonly restingAxes = new Map<string, readonly number[]>();

  constructor(
    private readonly element: ReactiveControllerHost & Element,
    private readonly host: { held: HeldControls; controls(): Control[] },
  ) {
    new FrameLoop(element, () => this.look());
  }

  private look(): void {
    // Some browsers offer no gamepads to a page on plain HTTP.
    const browser: Partial<Navigator> = navigator;
    const pads = (browser.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const [before, now] = [this.pressed, new Set(pads.flatMap((pad) => this.pressedOn(pad)))];
    const mayPress = this.hasLooked;
    this.pressed = now;
    this.hasLooked = true;

    const atMs = performance.now();
    for (const code of before) if (!now.has(code)) this.host.held.release(code, atMs);
    for (const code of now) if (mayPress && !before.has(code)) this.press(code, atMs);
  }

  private press(code: string, atMs: number): void {
    const control = this.host.controls().find(({ keys }) => keys.includes(code));
    if (isBehindDialog(this.element)) answerQuestion(code);
    else if (control) this.host.held.press(code, control, atMs);
  }

  private pressedOn(pad: Gamepad): string[] {
    const [x, y] = this.stickOf(pad);
    return [
      ...BUTTONS.filter((_, button) => pad.buttons.at(button)?.pressed),
      ...(isPushed(x) ? [x < 0 ? LEFT : RIGHT] : []),
      ...(isPushed(y) ? [y < 0 ? STICK_UP : DOWN] : []),
    ];
  }

  /** On a pad of unknown layout, an axis that rests off centre is a trigger or a pedal. */
  private stickOf({ index, id, mapping, axes }: Gamepad): readonly number[] {
    if (mapping === 'standard') return axes;
    const resting = this.restingAxes.get(`${index} ${id}`) ?? [...axes];
    this.restingAxes.set(`${index} ${id}`, resting);
    return axes.map((value, axis) => (isPushed(resting[axis]) ? 0 : value));
  }
}

/** Back restarts a game, so it also says yes when that is questioned. Start says no. */
function answerQuestion(code: string): void {
  const question = document.querySelector('dialog[open] [value=yes]')?.closest('dialog');
  if (code === BACK || code === START) question?.close(code === BACK ? 'yes' : '');
}
