import { setImmediate } from 'node:timers/promises';

/** Time that passes only when a test says so. */
export class FakeClock {
  nowMs = 0;
  timers = [];

  now = () => this.nowMs;

  after = (delayMs, callback) => {
    const timer = { atMs: this.nowMs + delayMs, callback };
    this.timers.splice(this.timers.findLastIndex(({ atMs }) => atMs <= timer.atMs) + 1, 0, timer);
    return () => (this.timers = this.timers.filter((other) => other !== timer));
  };

  /** Time in which no timer can fire, as in a frozen process. */
  jump(ms) {
    this.nowMs += ms;
  }

  /** Promises that a timer sets going are settled before the next one fires. */
  async pass(ms = 0) {
    const endMs = this.nowMs + ms;
    await setImmediate();
    while (this.timers[0]?.atMs <= endMs) {
      const { atMs, callback } = this.timers.shift();
      this.nowMs = Math.max(this.nowMs, atMs);
      callback();
      await setImmediate();
    }
    this.nowMs = endMs;
  }
}
