import { NEVER } from '../../../shared/match/time.ts';
import type { Deadline } from '../../time/scheduler.ts';
import { COUNTDOWN_MS } from '../match/lifecycle.ts';
import type { LiveMatch } from '../match/live-match.ts';
import { HOLD_MS, isPerson, type Roster } from './roster.ts';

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

  noteWhoIsHere(live: LiveMatch | undefined): void {
    const since = (sinceMs: number, isOver: boolean): number =>
      isOver ? NEVER : Math.min(sinceMs, this.clock.now());
    this.emptySinceMs = since(this.emptySinceMs, this.roster.connected.length > 0);
    this.unattendedSinceMs = since(this.unattendedSinceMs, this.roster.isAttended);
    if (!live?.isRunning || !live.hasBegun) return;
    this.roster.seats.forEach(({ peer, wantsSeat, lag }, seat) => {
      if (peer && wantsSeat && lag.isLooking(this.clock.now())) live.attendance.notePresent(seat);
    });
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
        { atMs: this.unattendedSinceMs + HOLD_MS, act: () => this.dismissWatchers() },
      ];
    }
    const abandonedSinceMs = Math.min(this.unattendedSinceMs, live.untouchedSinceMs);
    return [
      {
        atMs: Math.min(abandonedSinceMs + ABANDON_MS, this.stragglersGoneAtMs(live)),
        act: () => live.end(),
      },
      {
        atMs: this.awaitsSomeone(live) ? waitEndsAtMs : 0,
        act: () => live.resume(COUNTDOWN_MS, 0),
      },
    ];
  }

  /** Those who have finished do not wait for people who have gone for good. */
  private stragglersGoneAtMs(live: LiveMatch): number {
    if (!live.match.options.waitForAll || !this.roster.isAttended) return NEVER;
    const playing = this.roster.seats.filter(
      (member, seat) => isPerson(member) && live.isPlaying(seat),
    );
    if (playing.length === 0) return NEVER;
    return Math.max(...playing.map(({ awaySinceMs }) => awaySinceMs)) + HOLD_MS;
  }

  private dismissWatchers(): void {
    const message = 'The player has left, and their game is kept for them';
    for (const member of this.roster.connected) {
      // A player who watches their own game has not left it.
      if (!this.roster.seats.includes(member))
        this.roster.release(member, { code: 'player_left', message });
    }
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
