import { NEVER } from '../../shared/match/time.ts';
import type { Deadline } from '../time/scheduler.ts';
import { COUNTDOWN_MS } from './match/lifecycle.ts';
import type { LiveMatch } from './match/live-match.ts';
import { isPerson, type Roster } from './roster.ts';

/** After this long without anyone, a match ends or is parked, and a room closes. */
export const ABANDON_MS = 5 * 60_000;
/** How long a match with company waits for its players after a restart. */
export const RESTART_WAIT_MS = 20_000;

/** How long people have been away from a room, and what that means for its match. */
export class Absences {
  /** When the last connection went, and the last seated one; `NEVER` while there is one. */
  private emptySinceMs = NEVER;
  private unattendedSinceMs = NEVER;
  /** When the match was last stopped through no player's doing. */
  private interruptedAtMs: number;

  constructor(
    private readonly roster: Roster,
    private readonly clock: { now(): number },
  ) {
    this.interruptedAtMs = clock.now();
  }

  get closesAtMs(): number {
    return this.emptySinceMs + ABANDON_MS;
  }

  noteWhoIsHere(): void {
    const since = (sinceMs: number, isOver: boolean): number =>
      isOver ? NEVER : Math.min(sinceMs, this.clock.now());
    this.emptySinceMs = since(this.emptySinceMs, this.roster.connected.length > 0);
    this.unattendedSinceMs = since(this.unattendedSinceMs, this.roster.isAttended);
  }

  /** The match waits for its players, as after a restart. */
  interrupt(live: LiveMatch): void {
    live.suspend();
    this.interruptedAtMs = this.clock.now();
  }

  deadlinesFor(live: LiveMatch): Deadline[] {
    const waitEndsAtMs =
      live.timeline.stop === 'restart' ? this.interruptedAtMs + RESTART_WAIT_MS : NEVER;
    if (live.isSolo) {
      return [
        { atMs: this.unattendedSinceMs, act: () => live.pause() },
        { atMs: waitEndsAtMs, act: () => live.countAsPaused() },
      ];
    }
    const abandonedSinceMs = Math.min(this.unattendedSinceMs, live.untouchedSinceMs);
    return [
      { atMs: abandonedSinceMs + ABANDON_MS, act: () => live.end() },
      {
        atMs: this.awaitsSomeone(live) ? waitEndsAtMs : 0,
        act: () => live.resume(COUNTDOWN_MS, 0),
      },
    ];
  }

  private awaitsSomeone(live: LiveMatch): boolean {
    return (
      live.timeline.stop === 'restart' &&
      this.roster.seats.some(
        (member, seat) => !member.peer && isPerson(member) && live.isPlaying(seat),
      )
    );
  }
}
