/** Something that a player can do, by key or by button. */
export interface Control {
  /** Physical keys, as `KeyboardEvent.code`, so that any layout or input method works alike. */
  keys: string[];
  act(how: { isRepeat: boolean; shift: boolean }): void;
  /** With an `everyMs` of 0 it acts at every chance once its delay is over. */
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
  /** Its delay is over and it repeats with no interval. */
  isCharged: boolean;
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
    this.holds = [{ source, control, shift, nextRepeatMs, isCharged: false }, ...this.holds];
    control.act({ isRepeat: false, shift });
    this.repeatCharged();
  }

  release(source: string, atMs: number): void {
    this.repeatUntil(atMs);
    this.holds = this.holds.filter((hold) => hold.source !== source);
  }

  releaseAll(): void {
    this.holds = [];
  }

  /** In the order of their times, so that two held controls interleave alike at any frame rate. */
  repeatUntil(nowMs: number): void {
    for (const hold of this.holds) {
      hold.nextRepeatMs = Math.max(hold.nextRepeatMs, nowMs - MAX_CATCH_UP_MS);
    }
    this.repeatCharged();
    for (let hold = this.firstDue(nowMs); hold; hold = this.firstDue(nowMs)) {
      const everyMs = hold.control.repeat?.everyMs ?? Infinity;
      hold.isCharged = everyMs === 0;
      hold.nextRepeatMs += hold.isCharged ? Infinity : everyMs;
      if (!hold.isCharged) this.repeat(hold);
      this.repeatCharged();
    }
  }

  private firstDue(nowMs: number): Hold | undefined {
    const due = this.holds.filter(({ nextRepeatMs }) => nextRepeatMs <= nowMs);
    return due.sort((a, b) => a.nextRepeatMs - b.nextRepeatMs).at(0);
  }

  private repeatCharged(): void {
    for (const hold of this.holds) if (hold.isCharged) this.repeat(hold);
  }

  private repeat(hold: Hold): void {
    const { control, shift } = hold;
    const newest = this.holds.find((other) => other.control.axis === control.axis);
    if (control.axis === undefined || newest === hold) control.act({ isRepeat: true, shift });
  }
}
