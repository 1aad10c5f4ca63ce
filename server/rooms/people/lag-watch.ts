import { NEVER } from '../../../shared/match/time.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';
import type { Roster } from './roster.ts';

/**
 * Tells a room when someone begins or ceases to lag. Each message puts that moment off, so most
 * wakings find nothing, and the room then need not look at anything else.
 */
export class LagWatch {
  private readonly alarm: Alarm;
  private lookedAtMs = 0;

  constructor(
    private readonly roster: Roster,
    scheduler: Scheduler,
    onChange: () => void,
  ) {
    this.alarm = scheduler.alarm(() => {
      const nowMs = scheduler.now();
      if (this.nextChangeMs <= nowMs) onChange();
      else this.watchFrom(nowMs);
    });
  }

  watchFrom(nowMs: number): void {
    this.lookedAtMs = nowMs;
    this.alarm.set(this.nextChangeMs);
  }

  stop(): void {
    this.alarm.set(NEVER);
  }

  private get nextChangeMs(): number {
    const changes = this.roster.seats.flatMap(({ peer, lag }) => (peer ? lag.changesAtMs : []));
    return Math.min(...changes.filter((atMs) => atMs > this.lookedAtMs));
  }
}
