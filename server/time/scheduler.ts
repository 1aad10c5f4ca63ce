import type { Clock } from '../../shared/clock.ts';
import { NEVER } from '../../shared/match/time.ts';

export interface Alarm {
  /** Replaces the time that was set before. `NEVER` clears it. */
  set(atMs: number): void;
}

/** A time at which its owner has to wake, and what is to be done then, if anything. */
export interface Deadline {
  atMs: number;
  act?: () => void;
}

interface Booking {
  atMs: number;
  ring(): void;
}

/** One long stall must not pass for overload, so a single reading counts for no more than this. */
const MAX_LATENESS_READING_MS = 500;
const READING_WEIGHT = 0.02;
const READINGS_STALE_MS = 2000;
const OVERDUE_MS = 10;
/** A process that is this late for its own timer was not running. */
const FREEZE_MS = 2000;

/**
 * Wakes whatever is due from one timer. Deadlines are absolute, so lateness never adds up. Its
 * clock stands still while the process is frozen, as it does between two servers.
 */
export class Scheduler {
  /** Rooms come due together, so there are far fewer times than bookings. */
  private readonly bookings = new Map<number, Set<Booking>>();
  /** Those times, latest first, so that the next one due comes off the end. */
  private readonly times: number[] = [];
  private timer: { atMs: number; cancel(): void } | undefined;
  private ringing = false;
  private lateness = { ms: 0, atMs: 0 };
  private lastReadingMs: number;
  private frozenForMs = 0;

  constructor(
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
    private readonly onThaw: (frozenMs: number) => void = () => undefined,
  ) {
    this.lastReadingMs = clock.now();
  }

  get size(): number {
    return [...this.bookings.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** How late alarms have rung of late, as a moving average. */
  get latenessMs(): number {
    return this.now() - this.lateness.atMs > READINGS_STALE_MS ? 0 : this.lateness.ms;
  }

  /** Unlike `now`, this counts the time in which the process was frozen. */
  get elapsedMs(): number {
    return this.clock.now();
  }

  /** A freeze is found here, as whatever runs first after one asks for the time. */
  now(): number {
    const readingMs = this.clock.now() - this.frozenForMs;
    const dueMs = this.ringing ? 0 : (this.timer?.atMs ?? NEVER);
    const lateMs = readingMs - Math.max(this.lastReadingMs, dueMs);
    if (lateMs < FREEZE_MS) return (this.lastReadingMs = readingMs);
    this.frozenForMs += lateMs;
    queueMicrotask(() => this.onThaw(lateMs));
    return (this.lastReadingMs = readingMs - lateMs);
  }

  alarm(ring: () => void): Alarm {
    const booking = { atMs: NEVER, ring };
    return {
      set: (atMs) => {
        if (atMs === booking.atMs) return;
        if (booking.atMs !== NEVER) this.cancel(booking);
        if (atMs !== NEVER) this.book(booking, atMs);
        if (!this.ringing) this.arm();
      },
    };
  }

  /**
   * For between two messages or requests. Node runs no timer until it has been through all that
   * have arrived, and a flood of them would hold up every match.
   */
  catchUp(): void {
    const { timer } = this;
    if (!timer || this.ringing || this.now() < timer.atMs + OVERDUE_MS) return;
    timer.cancel();
    this.wake(timer.atMs);
  }

  private get first(): Booking | undefined {
    return this.bookings
      .get(this.times[this.times.length - 1])
      ?.values()
      .next().value;
  }

  private book(booking: Booking, atMs: number): void {
    booking.atMs = atMs;
    if (this.bookings.get(atMs)?.add(booking)) return;
    this.bookings.set(atMs, new Set([booking]));
    this.times.splice(this.firstDueBy(atMs), 0, atMs);
  }

  private cancel(booking: Booking): void {
    const { atMs } = booking;
    const others = this.bookings.get(atMs);
    booking.atMs = NEVER;
    others?.delete(booking);
    if (others?.size !== 0) return;
    this.bookings.delete(atMs);
    this.times.splice(this.firstDueBy(atMs), 1);
  }

  private firstDueBy(atMs: number): number {
    let [low, high] = [0, this.times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.times[middle] > atMs) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private arm(): void {
    const atMs = this.times.at(-1);
    if (atMs === this.timer?.atMs) return;
    this.timer?.cancel();
    this.timer = undefined;
    if (atMs === undefined) return;
    const delayMs = Math.max(0, Math.ceil(atMs - this.now()));
    this.timer = { atMs, cancel: this.clock.after(delayMs, () => this.wake(atMs)) };
  }

  private wake(dueMs: number): void {
    this.noteLateness(this.now() - dueMs);
    this.timer = undefined;
    this.ringDue();
    this.arm();
  }

  private noteLateness(lateMs: number): void {
    const reading = Math.max(0, Math.min(lateMs, MAX_LATENESS_READING_MS));
    const ms = this.latenessMs + READING_WEIGHT * (reading - this.latenessMs);
    this.lateness = { ms, atMs: this.now() };
  }

  private ringDue(): void {
    // Read once, so that an overloaded server still gets back to its sockets.
    const nowMs = this.now();
    this.ringing = true;
    for (let next = this.first; next && next.atMs <= nowMs; next = this.first) {
      this.cancel(next);
      try {
        next.ring();
      } catch (error) {
        this.onError(error);
      }
    }
    this.ringing = false;
  }
}
