import type { Player } from '../../shared/match/log.ts';
import type { Rules } from '../../shared/match/rules.ts';
import { NEVER } from '../../shared/match/time.ts';
import {
  MAX_PEOPLE_IN_ROOM,
  START_BURST,
  STARTS_PER_SECOND,
} from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN, type ServerMessage } from '../../shared/protocol/server-messages.ts';
import type { Alarm } from '../time/scheduler.ts';
import { TokenBucket } from '../time/token-bucket.ts';
import { Announcer } from './announcer.ts';
import { lagChangesAtMs } from './lag.ts';
import type { MatchConfig } from './match-config.ts';
import { seatNewcomers } from './match/drop-in.ts';
import { COUNTDOWN_MS, MatchLifecycle } from './match/lifecycle.ts';
import type { LiveMatch } from './match/live-match.ts';
import { dismiss, type Peer } from './peer.ts';
import { Policy } from './policy.ts';
import { isBot, Roster, type Member } from './roster.ts';
import type { RoomServices } from './services.ts';
import { startMatch } from './start-match.ts';
import { recordOf } from './storage/room-record.ts';
import { Tally } from './tally.ts';

/** After this long without anyone, a match ends or is parked, and a room closes. */
export const ABANDON_MS = 5 * 60_000;
/** How long a match with company waits for its players after a restart. */
export const RESTART_WAIT_MS = 20_000;

/**
 * Ties people to matches. Whatever changes a room ends by calling `review`, which works out what
 * follows from the new state, tells everyone, saves the room and sets its next alarm.
 */
export class Room {
  readonly roster = new Roster();
  readonly policy = new Policy();
  readonly tally = new Tally();
  readonly stage: MatchLifecycle;
  /** Each start costs a puzzle and, in the end, a stored match. */
  readonly starts: TokenBucket;
  /** When a quick-play room fills up with bots and starts by itself. */
  startsAtMs = NEVER;
  isClosed = false;

  private readonly announcer = new Announcer(this);
  private readonly alarm: Alarm;
  /** When the match was last stopped through no player's doing. */
  private interruptedAtMs: number;
  /** When the last connection went, and the last seated one; `NEVER` while there is one. */
  private emptySinceMs = NEVER;
  private unattendedSinceMs = NEVER;

  constructor(
    readonly code: string,
    public lineup: MatchConfig,
    readonly services: RoomServices,
    private readonly onClosed: () => void,
  ) {
    const review = (): void => {
      this.review();
    };
    this.stage = new MatchLifecycle(code, services, review);
    this.alarm = services.scheduler.alarm(review);
    this.interruptedAtMs = services.scheduler.now();
    this.starts = new TokenBucket(STARTS_PER_SECOND, START_BURST, this.interruptedAtMs);
  }

  /** Nobody is connected, and closing it would cut no match short. */
  get isSpare(): boolean {
    const { current, isBusy } = this.stage;
    const canPark = current !== undefined && current.isAlone && !current.isOver;
    return this.roster.connected.length === 0 && (canPark || !isBusy);
  }

  /** Those of the match under way, or else of the next one. */
  get rules(): Rules {
    return this.stage.current?.match.rules ?? this.lineup.mode.rules;
  }

  get startsByItself(): boolean {
    return this.startsAtMs !== NEVER;
  }

  refusalFor(playerId: string): Refusal | undefined {
    const isCrowded = !this.roster.get(playerId) && this.roster.all.length >= MAX_PEOPLE_IN_ROOM;
    const crowded = `A room holds at most ${MAX_PEOPLE_IN_ROOM} people`;
    return (
      this.policy.refusalFor(playerId) ??
      (isCrowded ? new Refusal('room_crowded', crowded) : undefined)
    );
  }

  /** A player who is here already gets their own seat back, and their old connection goes. */
  admit(player: Player, peer: Peer, wantsSeat: boolean): Member {
    const nowMs = this.services.scheduler.now();
    const member = this.roster.enrol(player, nowMs);
    this.cutOff(member, new Refusal('replaced', 'You opened this room somewhere else'));
    Object.assign(member, {
      player,
      peer,
      wantsSeat,
      hasArrived: true,
      awaySinceMs: NEVER,
      heardAtMs: nowMs,
      roundTripMs: undefined,
    });
    this.review();
    return member;
  }

  disconnect(member: Member): void {
    this.cutOff(member);
    this.review();
  }

  /** For a connection that the server's side has lost. The match waits for it as after a restart. */
  interrupt(member: Member): void {
    this.cutOff(member);
    const live = this.stage.current;
    const seat = this.roster.seatOf(member);
    if (live?.isRunning && seat !== null && !live.match.outcomes()[seat].done) {
      live.suspend();
      this.interruptedAtMs = this.services.scheduler.now();
    }
    this.review();
  }

  /** For a player who leaves for good. A seat in a match under way is kept until its end. */
  release(member: Member, reason?: Refusal): void {
    this.cutOff(member, reason);
    this.roster.release(member, this.services.scheduler.now());
    this.review();
  }

  broadcast(message: ServerMessage): void {
    this.announcer.broadcast(message);
  }

  settleRoster(): void {
    const seatsAreFixed = this.stage.current !== undefined;
    this.roster.settle(this.services.scheduler.now(), this.lineup.mode, seatsAreFixed);
  }

  review(): void {
    if (this.isClosed) return;
    const nowMs = this.services.scheduler.now();
    this.settleRoster();
    const since = (sinceMs: number, isOver: boolean): number =>
      isOver ? NEVER : Math.min(sinceMs, nowMs);
    this.emptySinceMs = since(this.emptySinceMs, this.roster.connected.length > 0);
    this.unattendedSinceMs = since(this.unattendedSinceMs, this.isAttended);

    this.mindMatch(nowMs);
    if (nowMs >= this.startsAtMs) this.startQuickPlay();
    if (this.stage.result) this.tally.count(this.stage.result);
    this.announcer.update();
    this.stage.storeIfOver();
    if (nowMs >= this.emptySinceMs + ABANDON_MS && this.isSpare) {
      this.close();
      return;
    }
    this.services.journal.saveRoom(recordOf(this));
    this.alarm.set(this.nextReviewMs(nowMs));
  }

  /** A lone player's match is parked in the store; anything else is forgotten. */
  close(): void {
    const { journal } = this.services;
    const { current } = this.stage;
    if (current) {
      current.countAsPaused();
      journal.park(this.code, current.match);
      journal.saveRoom({ ...recordOf(this), parked: true });
    } else {
      journal.deleteRoom(this.code);
    }
    this.shut();
  }

  /** Leaves the room in the store as it stands, for the next server to carry on. */
  suspend(): void {
    this.stage.current?.suspend();
    this.stage.storeIfOver();
    this.services.journal.saveRoom(recordOf(this));
    this.shut();
  }

  /** Another process has taken the room over, from what is stored. Everyone is sent to find it there. */
  abandon(): void {
    this.shut();
    for (const { peer } of this.roster.connected) peer.close(CLOSE_TRY_AGAIN);
    this.stage.current?.suspend();
  }

  /** A player is connected, or the match is between bots and someone is watching it. */
  private get isAttended(): boolean {
    const people = this.roster.seats.filter((member) => !isBot(member));
    if (people.length === 0) return this.roster.connected.length > 0;
    return people.some((member) => member.peer && member.wantsSeat);
  }

  private abandonedAtMs(live: LiveMatch): number {
    return Math.min(this.unattendedSinceMs, live.untouchedSinceMs) + ABANDON_MS;
  }

  /** A ranked daily ends with its day, because from then on everyone's replays of it are public. */
  private dailyEndsAtMs({ match: { header } }: LiveMatch, nowMs: number): number {
    if (!header.daily || header.practice) return NEVER;
    return nowMs + this.services.msLeftOf(header.daily);
  }

  private mindMatch(nowMs: number): void {
    const live = this.stage.current;
    if (!live || live.isOver) return;
    seatNewcomers(this.roster, live);
    if (live.isAlone) {
      if (!this.isAttended) live.pause();
      if (nowMs >= this.interruptedAtMs + RESTART_WAIT_MS) live.countAsPaused();
      if (nowMs >= this.dailyEndsAtMs(live, nowMs)) live.resign(0);
    } else if (nowMs >= this.abandonedAtMs(live)) {
      live.end();
    } else if (!live.isRunning) {
      const outcomes = live.match.outcomes();
      const awaited = this.roster.seats.filter(
        (member, seat) => !member.peer && !isBot(member) && !outcomes[seat].done,
      );
      const hasWaited =
        live.timeline.stop === 'pause' || nowMs >= this.interruptedAtMs + RESTART_WAIT_MS;
      if (awaited.length === 0 || hasWaited) live.resume(COUNTDOWN_MS, 0);
    }
  }

  private startQuickPlay(): void {
    if (!this.isAttended) {
      this.startsAtMs = NEVER;
      return;
    }
    startMatch(this)
      .catch((error: unknown) =>
        this.services.log.error({ err: error }, 'Quick play did not start'),
      )
      .finally(() => this.review());
  }

  private nextReviewMs(nowMs: number): number {
    const live = this.stage.current;
    const times = [
      this.roster.nextExpiryMs(nowMs),
      ...this.roster.seats.flatMap(lagChangesAtMs),
      this.startsAtMs,
      this.announcer.nextUpdateMs,
      this.emptySinceMs + ABANDON_MS,
      live ? this.abandonedAtMs(live) : NEVER,
      live ? this.dailyEndsAtMs(live, nowMs) : NEVER,
      live?.isRunning ? live.setOffMs : NEVER,
      live?.timeline.stop === 'restart' ? this.interruptedAtMs + RESTART_WAIT_MS : NEVER,
    ];
    return Math.min(NEVER, ...times.filter((atMs) => atMs > nowMs));
  }

  private cutOff(member: Member, reason?: Refusal): void {
    const { peer } = member;
    if (!peer) return;
    member.peer = undefined;
    member.awaySinceMs = this.services.scheduler.now();
    this.stage.live?.hide(peer);
    if (reason) dismiss(peer, reason);
  }

  private shut(): void {
    this.isClosed = true;
    this.alarm.set(NEVER);
    this.onClosed();
  }
}
