/** Something that a player can do, by key or by button. */
export interface Control {
  /** Physical keys, as `KeyboardEvent.code`, so that any layout or input method works alike. */
  keys: string[];
  act(how: { isRepeat: boolean; shift: boolean }): void;
  repeat?: { delayMs: number; everyMs: number };
  /** Of the held controls that share an axis, only the newest repeats. */
  axis?: string;
}

interface Hold {
  /** The key or the finger. */
  source: string;
  control: Control;
  shift: boolean;
  nextRepeatMs: number;
}

/** A page that froze must not make up for it with a flood of repeats. */
const MAX_CATCH_UP_MS = 250;

/** Repeats held controls by the times of presses and releases, so frame rates make no difference. */
export class HeldControls {
  /** Newest first. */
  private holds: Hold[] = [];

  isHeld(control: Control): boolean {
    return this.holds.some((hold) => hold.control === control);
  }

  press(source: string, control: Control, atMs: number, shift = false): void {
    this.release(source, atMs);
    const nextRepeatMs = atMs + (control.repeat?.delayMs ?? Infinity);
    this.holds = [{ source, control, shift, nextRepeatMs }, ...this.holds];
    control.act({ isRepeat: false, shift });
  }

  release(source: string, atMs: number): void {
    this.repeatUntil(atMs);
    this.holds = this.holds.filter((hold) => hold.source !== source);
  }

  releaseAll(): void {
    this.holds = [];
  }

  repeatUntil(nowMs: number): void {
    for (const hold of this.holds) {
      const { control, shift } = hold;
      const newest = this.holds.find((other) => other.control.axis === control.axis);
      const isOverruled = control.axis !== undefined && newest !== hold;
      hold.nextRepeatMs = Math.max(hold.nextRepeatMs, nowMs - MAX_CATCH_UP_MS);
      while (control.repeat && hold.nextRepeatMs <= nowMs) {
        hold.nextRepeatMs += control.repeat.everyMs;
        if (!isOverruled) control.act({ isRepeat: true, shift });
      }
    }
  }
}
