import type { Player } from '../../shared/match/log.ts';
import { NEVER } from '../../shared/match/time.ts';
import type { ClientMessage, RoomSettings } from '../../shared/protocol/client-messages.ts';
import type { InputFrame } from '../../shared/protocol/frames.ts';
import { MAX_PEOPLE_IN_ROOM } from '../../shared/protocol/limits.ts';
import { Refusal, type Obstacle } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN, type Phase } from '../../shared/protocol/server-messages.ts';
import type { Alarm, Deadline } from '../time/scheduler.ts';
import { Absences } from './people/absences.ts';
import { Announcer } from './announcer.ts';
import { leave, runCommand, type CommandNeeds } from './commands.ts';
import { CupKeeper } from './formats/cup/keeper.ts';
import type { Format, Opening } from './formats/format.ts';
import { playInput } from './inputs.ts';
import type { Listing } from './listing.ts';
import type { MatchConfig } from './match-config.ts';
import { MatchLifecycle, type EarlierMatch, type LifecycleNeeds } from './match/lifecycle.ts';
import type { Checkpoint } from './match/live-match.ts';
import { NextMatch, type NextMatchNeeds } from './next-match.ts';
import { tell, type Peer } from './peer.ts';
import { LagWatch } from './people/lag-watch.ts';
import type { PlayerEvent } from './people/player-events.ts';
import { ChatLog } from './people/chat-log.ts';
import { NameTags } from './people/name-tags.ts';
import { Policy } from './people/policy.ts';
import { requireMayChat } from './permissions.ts';
import { listingOf, recordOf, type RoomState, type SiteRules } from './room-state.ts';
import { Roster, type Member } from './people/roster.ts';
import { countResult, seatEveryone } from './seating.ts';
import { SoloGame, type SoloGameNeeds } from './solo-game.ts';
import type { Journal } from './storage/journal.ts';
import type { RoomRecord } from './storage/room-record.ts';
import { Tally } from './people/tally.ts';
import type { Venue } from './people/venue.ts';

export interface RoomNeeds extends LifecycleNeeds, NextMatchNeeds, CommandNeeds, SoloGameNeeds {
  store: NextMatchNeeds['store'];
  journal: Journal;
  site: SiteRules;
}

export interface RoomPlan {
  config: MatchConfig;
  format: Format;
  venue: Venue;
}

export type Received = ClientMessage | InputFrame | { type: 'heartbeat' };

/**
 * Ties people to matches. Its state changes only through its own methods, and each of those ends
 * in `update`, which works out what follows, tells everyone, saves the room and sets its alarm.
 */
export class Room {
  private readonly state: RoomState;
  private readonly announcer: Announcer;
  private readonly absences: Absences;
  private readonly alarm: Alarm;
  private readonly solo: SoloGame;
  private readonly cups: CupKeeper;
  private readonly lagWatch: LagWatch;
  /** Those who have asked to watch on the admin page, where that is recorded. */
  private readonly adminIds = new Set<string>();
  private closed = false;

  constructor(
    readonly code: string,
    { venue, ...plan }: RoomPlan,
    private readonly needs: RoomNeeds,
    private readonly onClosed: () => void,
  ) {
    const { scheduler, site } = needs;
    const [onChange, isClosed] = [() => this.update(), () => this.closed];
    const matches = new MatchLifecycle(code, needs, onChange);
    const names = new NameTags();
    const roster = new Roster(scheduler, names, venue, (peer) => matches.live?.hide(peer));
    const next = new NextMatch(plan, { code, roster, matches, isClosed, onChange }, needs);
    const [chat, policy, tally] = [new ChatLog(names), new Policy(), new Tally()];
    this.state = { code, site, venue, roster, names, chat, policy, tally, matches, next };
    this.announcer = new Announcer(this.state, needs);
    this.absences = new Absences(roster, scheduler);
    this.alarm = scheduler.alarm(onChange);
    this.lagWatch = new LagWatch(roster, scheduler, onChange);
    this.solo = new SoloGame(this.state, needs, onChange);
    this.cups = new CupKeeper(this.state, needs.journal);
  }

  get isClosed(): boolean {
    return this.closed;
  }

  /** Nobody is connected, and closing it would cut no match short. */
  get isSpare(): boolean {
    const [{ isBusy, isDealing }, { live }] = [this.state.matches, this.solo];
    const canPark = live !== undefined && !live.isOver && !isDealing;
    return this.connections === 0 && (canPark || !isBusy);
  }

  get phase(): Phase {
    return this.state.matches.phase;
  }

  get hostId(): string | null {
    return this.state.roster.hostId;
  }

  get connections(): number {
    return this.state.roster.connected.length;
  }

  get size(): number {
    return this.state.roster.size;
  }

  get memoryBytes(): number {
    return this.state.matches.memoryBytes;
  }

  get playerIds(): string[] {
    return this.state.roster.all.map(({ player }) => player.id);
  }

  get listing(): Listing | undefined {
    return listingOf(this.state, this.needs.scheduler.now());
  }

  memberOf(playerId: string): Member | undefined {
    return this.state.roster.get(playerId);
  }

  obstacleFor(playerId: string, peer: Peer): Obstacle | undefined {
    const { venue, roster, policy } = this.state;
    if (venue.isStaff?.(peer)) return undefined;
    if (peer.membership?.isAdmin && this.adminIds.has(playerId)) return undefined;
    const isCrowded = !roster.get(playerId) && roster.size >= MAX_PEOPLE_IN_ROOM;
    const message = `A room holds at most ${MAX_PEOPLE_IN_ROOM} people`;
    return (
      venue.obstacleFor(playerId, peer) ??
      policy.obstacleFor(playerId) ??
      (isCrowded ? { code: 'room_crowded', message } : undefined)
    );
  }

  open(host: Player, { format, opponents = [], earlier }: Opening): void {
    const { roster, policy, matches } = this.state;
    for (const player of [host, ...opponents]) roster.expect(player);
    policy.change(format.policy, [host.id]);
    if (earlier) matches.carryOn(earlier);
    this.update();
  }

  restore(record: RoomRecord, earlier: EarlierMatch | undefined): void {
    const { roster, names, policy, tally, matches } = this.state;
    if (record.names) names.restore(record.names);
    roster.restore(record);
    policy.restore(record.policy);
    tally.restore(record.tally);
    if (earlier) matches.carryOn(earlier);
    this.update();
  }

  connect(player: Player, peer: Peer, wantsSeat: boolean): Member {
    const member = this.state.roster.connect(player, peer, wantsSeat);
    this.update();
    this.announcer.welcome(member);
    return member;
  }

  /** If the server's side has lost the connection, the match waits for it as after a restart. */
  disconnect(member: Member, isInterrupted = false): void {
    const live = this.state.matches.current;
    this.state.roster.disconnect(member);
    if (isInterrupted && live?.isRunning && live.isPlaying(live.seatOf(member.player.id)))
      this.absences.interrupt(live);
    this.update();
  }

  /** After a freeze, pages have the wrong time. They connect again, as after a restart. */
  thaw(): void {
    for (const member of this.state.roster.connected) {
      const { peer } = member;
      if (peer.format !== 'binary') continue;
      this.disconnect(member, true);
      peer.close(CLOSE_TRY_AGAIN);
    }
  }

  /** Throws a `Refusal`, or gives a promise that may be rejected with one. */
  receive(member: Member, message: Received): Promise<void> | undefined {
    const { lag } = member;
    const nowMs = this.needs.scheduler.now();
    const wasLagging = lag.isLagging(nowMs);
    let hasChanged = false;
    lag.noteMessage(nowMs);
    try {
      // Inputs, pings and chat are frequent, and change nothing but their sender's lag.
      if (!('type' in message) || message.type === 'input') {
        playInput(this.state, member, message, nowMs);
      } else if (message.type === 'ping') {
        hasChanged = lag.notePing(message);
        const pong = { type: 'pong', sentAt: message.sentAt, serverMs: Math.round(nowMs) } as const;
        if (member.peer) tell(member.peer, pong);
      } else if (message.type === 'heartbeat') {
        this.solo.hearHeartbeat(member);
      } else if (message.type === 'chat') {
        lag.noteCommand(nowMs);
        this.chat(member, message.text);
      } else {
        hasChanged = true;
        lag.noteCommand(nowMs);
        return runCommand(this.state, member, message, this.needs)?.finally(() => this.update());
      }
      return undefined;
    } finally {
      if (hasChanged || lag.isLagging(nowMs) !== wasLagging) this.update();
    }
  }

  /** It may concern someone who has gone, and whose name is still shown. */
  apply(event: PlayerEvent): void {
    const { roster, names, chat } = this.state;
    const playerId = event.kind === 'renamed' ? event.player.id : event.playerId;
    if (!names.has(playerId)) return;
    const member = roster.get(playerId);
    switch (event.kind) {
      case 'seated':
        // A player is live in one room only.
        if (event.code === this.code || !member?.hasArrived || !member.wantsSeat) return;
        roster.release(member, { code: 'replaced', message: 'You joined another room' });
        break;
      case 'renamed':
        names.note(event.player);
        break;
      case 'expelled':
        if (member) leave(this.state, member);
        names.erase(playerId);
        chat.deleteAllOf(playerId);
        break;
    }
    this.update();
  }

  /** Says whether the store now has the room as it stands. */
  flush(): Promise<boolean> {
    return this.needs.journal.flush(this.code);
  }

  async discard(playerId: string): Promise<void> {
    this.solo.discard(playerId);
    await this.needs.journal.flush();
    if (this.isSpare && !this.closed) this.close();
  }

  /** Forgets a game that has no move in it, unless someone has come back to it. */
  dropUntouched(): void {
    if (!this.solo.live?.isDisposable || !this.isSpare) return;
    this.state.matches.drop();
    this.close();
  }

  describeSavable(playerId: string): Required<RoomSettings> & { matchId: string } {
    return this.solo.describeSavable(playerId);
  }

  /**
   * A copy of the match, which goes on. The copy can be made to show its answer, so saving unranks
   * the original, and that is in the store before the copy is handed out: no crash can undo it.
   */
  async takeCheckpoint(playerId: string): Promise<Checkpoint> {
    const checkpoint = this.closed ? undefined : this.solo.save(playerId);
    this.update();
    if (!checkpoint) throw new Refusal('no_match', 'The match has just ended');
    const isStored = await this.flush();
    if (!isStored || this.closed) throw new Error('The match could not be stored');
    return checkpoint;
  }

  quoteChat(playerId: string, lineId: string): ReturnType<ChatLog['quote']> {
    if (!this.memberOf(playerId)) throw new Refusal('not_found', 'You are not in that room');
    return this.state.chat.quote(lineId);
  }

  expectAdmin(playerId: string): void {
    if (this.state.next.format.record.kind === 'daily')
      throw new Refusal('replay_secret', 'A daily challenge is secret, even from admins');
    this.adminIds.add(playerId);
  }

  /** Puts everyone out. A match with company ends without a result; a lone player's is kept. */
  async closeDown(): Promise<void> {
    const { roster, matches, next } = this.state;
    // One that has just ended gets its result.
    if (matches.current?.isOver) await matches.giveUp();
    if (this.closed) return;
    const reason = { code: 'room_closed', message: 'An admin has closed this room' } as const;
    for (const member of roster.connected) roster.disconnect(member, reason);
    if (this.solo.live && !next.format.cup) this.solo.live.pause();
    else matches.drop();
    this.close();
    await this.needs.journal.flush();
  }

  /** A lone player's match is parked in the store; anything else is forgotten. */
  close(): void {
    const { journal } = this.needs;
    const { current } = this.state.matches;
    if (current) {
      current.countAsPaused();
      journal.park(this.code, current.match);
      journal.saveRoom({ ...recordOf(this.state), parked: true });
      this.needs.onGameKept(current.match.players[0].id);
    } else {
      this.state.next.tellFormat({ type: 'close' });
      this.cups.update();
      journal.deleteRoom(this.code);
    }
    this.shut();
  }

  /** Leaves the room in the store as it stands, for the next server to carry on. */
  suspend(): void {
    const { matches } = this.state;
    matches.current?.suspend();
    matches.storeIfOver();
    this.needs.journal.saveRoom(recordOf(this.state));
    this.shut();
  }

  /** Another process has taken the room over, from what is stored. Everyone is sent to find it there. */
  abandon(): void {
    this.shut();
    for (const { peer } of this.state.roster.connected) peer.close(CLOSE_TRY_AGAIN);
    this.state.matches.current?.suspend();
  }

  private chat(member: Member, text: string): void {
    requireMayChat(this.state, member);
    if (!this.needs.quota.spend('chatCopies', this.size))
      throw new Refusal('rate_limited', 'Too much is being said here; try again in a moment');
    this.state.chat.add(member.player, text);
    this.announcer.update();
  }

  private update(): void {
    if (this.closed) return;
    const { matches } = this.state;
    countResult(this.state);
    seatEveryone(this.state);
    this.absences.noteWhoIsHere(matches.current);
    const deadlines = this.deadlines();
    // Read last, so that a deadline which was set for "now" is due.
    const nowMs = this.needs.scheduler.now();
    for (const { atMs, act } of deadlines) if (atMs <= nowMs) act?.();
    if (this.isClosed) return;

    // A deadline may have sent the last person away.
    this.absences.noteWhoIsHere(matches.current);
    this.lagWatch.watchFrom(nowMs);
    this.solo.update();
    this.announcer.update();
    matches.storeIfOver();
    this.cups.update();
    this.needs.journal.saveRoom(recordOf(this.state));
    // One that is set by the calendar, such as midnight, may have come due since it was looked at.
    deadlines.push(...this.deadlines());
    const later = deadlines.flatMap(({ atMs }) => (atMs > nowMs ? atMs : []));
    this.alarm.set(Math.min(NEVER, ...later));
  }

  /** Each is stated once: it both sets the alarm, and says what happens when it is due. */
  private deadlines(): Deadline[] {
    const { roster, matches, next } = this.state;
    const closeIfSpare = (): void => {
      if (this.isSpare) this.close();
    };
    return [
      ...roster.deadlines,
      ...this.announcer.deadlines,
      ...(matches.current ? this.absences.deadlinesFor(matches.current) : []),
      ...next.deadlines,
      { atMs: this.absences.closesAtMs, act: closeIfSpare },
    ];
  }

  private shut(): void {
    this.closed = true;
    this.alarm.set(NEVER);
    this.lagWatch.stop();
    this.solo.stop();
    this.announcer.stop();
    this.state.matches.live?.close();
    this.onClosed();
  }
}
