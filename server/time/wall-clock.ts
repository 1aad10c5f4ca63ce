import { dayAt, endOfDay } from './calendar.ts';

/** The calendar's time, for dates only. It can jump, so no match is timed by it. */
export class WallClock {
  constructor(
    readonly date: () => Date,
    private readonly zone: string,
  ) {}

  /** Since 1970. */
  nowMs(): number {
    return this.date().getTime();
  }

  /** As 2026-12-25, in the server's time zone. */
  today(): string {
    return dayAt(this.nowMs(), this.zone);
  }

  msLeftOf(day: string): number {
    return endOfDay(day, this.zone) - this.nowMs();
  }
}
