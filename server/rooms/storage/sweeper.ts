import type { Logger } from 'pino';
import { NEVER } from '../../../shared/match/time.ts';
import type { Quotas } from '../../limits/quotas.ts';
import type { Store } from '../../store/store.ts';
import { DAY_MS } from '../../time/calendar.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import type { Cluster } from '../cluster.ts';
import type { Hall } from '../hall.ts';
import type { UnfinishedGames } from './unfinished-games.ts';

const SWEEP_MS = 60_000;
const SWEEPS_AN_HOUR = 60;
/** After the calendar jumps, nothing is judged by it for this long, in which a wrong jump gets put right. */
const DISTRUST_MS = 60 * 60_000;
const PARKED_MS = 30 * DAY_MS;

interface SweeperNeeds {
  hall: Pick<Hall, 'peek' | 'openRooms'>;
  unfinishedGames: UnfinishedGames;
  quotas: Quotas;
  store: Store;
  scheduler: Scheduler;
  wallClock: WallClock;
  cluster?: Pick<Cluster, 'isLeader'>;
  log: Logger;
}

interface Retention {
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
    private readonly needs: SweeperNeeds,
    private readonly retention: Retention,
  ) {
    this.calendarLeadMs = this.readCalendarLead();
    this.alarm = needs.scheduler.alarm(() => {
      this.start();
      this.sweep().catch((error: unknown) => {
        needs.log.error({ err: error }, 'Could not sweep the database');
      });
    });
  }

  start(): void {
    this.alarm.set(this.needs.scheduler.now() + SWEEP_MS);
  }

  stop(): void {
    this.alarm.set(NEVER);
  }

  private async sweep(): Promise<void> {
    const { store, cluster } = this.needs;
    this.needs.quotas.prune();
    const isLeader = cluster?.isLeader ?? true;
    if (isLeader) await store.pruneJournal();
    if (!this.trustsCalendar() || !isLeader) return;
    await this.endStaleGames();
    if (this.sweeps++ % SWEEPS_AN_HOUR === 0) await this.expire();
  }

  private trustsCalendar(): boolean {
    const [leadMs, nowMs] = [this.readCalendarLead(), this.needs.scheduler.now()];
    if (Math.abs(leadMs - this.calendarLeadMs) > SWEEP_MS)
      this.trustsCalendarFromMs = nowMs + DISTRUST_MS;
    this.calendarLeadMs = leadMs;
    return nowMs >= this.trustsCalendarFromMs;
  }

  private readCalendarLead(): number {
    const { wallClock, scheduler } = this.needs;
    return wallClock.nowMs() - scheduler.now();
  }

  private async endStaleGames(): Promise<void> {
    const { hall, store, unfinishedGames, wallClock } = this.needs;
    const stale = await store.staleGames(wallClock.nowMs() - PARKED_MS, wallClock.today());
    for (const { code, playerId } of stale)
      if (!hall.peek(code)) await unfinishedGames.end(code, playerId);
  }

  private async expire(): Promise<void> {
    const { store, wallClock } = this.needs;
    const { replayDays, guestDays } = this.retention;
    const nowMs = wallClock.nowMs();
    await store.dropEndedRankings(nowMs);
    while (await store.expireReplays(nowMs - replayDays * DAY_MS, nowMs));
    const inRooms = new Set(this.needs.hall.openRooms.flatMap((room) => room.playerIds));
    while (await store.expireGuests(nowMs - guestDays * DAY_MS, inRooms));
  }
}
