import { NEVER } from '../../../shared/match/time.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { DAY_MS } from '../../time/calendar.ts';
import type { Alarm } from '../../time/scheduler.ts';
import type { Hall } from '../hall.ts';

const SWEEP_MS = 60_000;
const SWEEPS_AN_HOUR = 60;
/** After the calendar jumps, nothing is judged by it for this long, in which a wrong jump gets put right. */
const DISTRUST_MS = 60 * 60_000;
const PARKED_MS = 30 * DAY_MS;

export interface Retention {
  replayDays: number;
  guestDays: number;
}

/** Ends the games that nobody came back to, and clears what has expired out of the store. */
export class Sweeper {
  private readonly alarm: Alarm;
  private sweeps = 0;
  /** How far the calendar was ahead of the server's own clock at the last sweep. */
  private calendarLeadMs: number;
  private trustsCalendarFromMs = 0;

  constructor(
    private readonly hall: Hall,
    private readonly retention: Retention,
  ) {
    this.calendarLeadMs = this.readCalendarLead();
    this.alarm = hall.services.scheduler.alarm(() => {
      this.start();
      this.sweep().catch((error: unknown) => {
        hall.services.log.error({ err: error }, 'Could not sweep the database');
      });
    });
  }

  start(): void {
    this.alarm.set(this.hall.services.scheduler.now() + SWEEP_MS);
  }

  stop(): void {
    this.alarm.set(NEVER);
  }

  private async sweep(): Promise<void> {
    const { store, cluster } = this.hall.services;
    const isLeader = cluster?.isLeader ?? true;
    if (isLeader) await store.pruneJournal();
    if (!this.trustsCalendar() || !isLeader) return;
    await this.endStaleSaves();
    if (this.sweeps++ % SWEEPS_AN_HOUR === 0) await this.expire();
  }

  private trustsCalendar(): boolean {
    const [leadMs, nowMs] = [this.readCalendarLead(), this.hall.services.scheduler.now()];
    if (Math.abs(leadMs - this.calendarLeadMs) > SWEEP_MS)
      this.trustsCalendarFromMs = nowMs + DISTRUST_MS;
    this.calendarLeadMs = leadMs;
    return nowMs >= this.trustsCalendarFromMs;
  }

  private readCalendarLead(): number {
    const { date, scheduler } = this.hall.services;
    return date().getTime() - scheduler.now();
  }

  private async endStaleSaves(): Promise<void> {
    const { store, date, today } = this.hall.services;
    for (const { code, playerId } of await store.staleSaves(
      date().getTime() - PARKED_MS,
      today(),
    )) {
      if (this.hall.peek(code)) continue;
      await this.hall.discard(code, playerId).catch((error: unknown) => {
        // A daily whose day is over ends as soon as it is woken.
        if (!(error instanceof Refusal)) throw error;
      });
    }
  }

  private async expire(): Promise<void> {
    const { store, date } = this.hall.services;
    const { replayDays, guestDays } = this.retention;
    const nowMs = date().getTime();
    await store.dropEndedRankings(nowMs);
    while (await store.expireReplays(nowMs - replayDays * DAY_MS, nowMs));
    const members = this.hall.openRooms.flatMap(({ roster }) => roster.all);
    const inRooms = new Set(members.map(({ player }) => player.id));
    while (await store.expireGuests(nowMs - guestDays * DAY_MS, inRooms));
  }
}
