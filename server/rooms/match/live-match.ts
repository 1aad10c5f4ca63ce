import type { Logger } from 'pino';
import type { Entry, Player, Recording } from '../../../shared/match/log.ts';
import type { Match } from '../../../shared/match/match.ts';
import { isSolo } from '../../../shared/match/players.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import { MAX_MATCH_TICKS, NEVER } from '../../../shared/match/time.ts';
import { MAX_EARLY_TICKS } from '../../../shared/protocol/limits.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { MatchStatus } from '../../../shared/protocol/server-messages.ts';
import type { Timeline } from '../../../shared/protocol/timeline-schema.ts';
import { setOff, tickAt, timeOf } from '../../../shared/protocol/timeline.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';
import type { Peer } from '../peer.ts';
import { Attendance } from './attendance.ts';
import { Audience, type AudienceNeeds } from './audience.ts';
import { BotDriver } from './bot-driver.ts';
import { HeldEntries, type Held } from './held-entries.ts';
import { Questions } from './questions.ts';
import type { MatchWorkers } from './workers.ts';

export interface LiveMatchNeeds extends MatchWorkers, AudienceNeeds {
  log: Logger;
}

/** A match up to a tick. It holds the solution, so no client may see it. */
export interface Checkpoint extends Recording {
  tick: number;
}

/** A match laid on the clock: it holds each input until its tick, and sleeps in between. */
export class LiveMatch {
  /** What the rules threw, if that is how the match ended. */
  failure: { error: unknown } | undefined;

  readonly attendance: Attendance;

  private readonly audience: Audience;
  private readonly scheduler: Scheduler;
  private readonly bots: BotDriver;
  private readonly questions: Questions;
  private readonly alarm: Alarm;
  private readonly held: HeldEntries;

  constructor(
    readonly match: Match,
    private laid: Timeline,
    needs: LiveMatchNeeds,
    /** Called when `status` has changed by itself, as at the end, at a resignation and at the first move. */
    private readonly onChange: () => void,
  ) {
    this.held = new HeldEntries(match.rules.pace.quietInputs === true);
    this.attendance = new Attendance(match);
    this.audience = new Audience(match, needs, {
      inputCountOf: (seat) => match.inputsOf(seat) + this.held.inputsOf(seat),
      guarded: (useRules) => {
        this.guarded(useRules);
        if (this.failure) this.onChange();
      },
    });
    this.scheduler = needs.scheduler;
    this.bots = new BotDriver(match, needs, (seat, inputs) => {
      for (const { tick, input } of inputs) this.input(seat, input, tick);
      this.sleep();
    });
    this.questions = new Questions(match, needs, (seat, answer) => {
      this.appendNow([match.tick + 1, seat, 'answer', answer]);
    });
    this.alarm = this.scheduler.alarm(() => {
      const before = this.milestones;
      this.runTo(this.currentTick);
      if (this.milestones !== before) this.onChange();
    });
    this.runTo(laid.fromTick);
  }

  get timeline(): Readonly<Timeline> {
    return this.laid;
  }

  get status(): MatchStatus {
    const { header, pauses, closingTick } = this.match;
    return {
      id: header.id,
      ...this.timeline,
      pauses: pauses.length,
      closingTick: closingTick === NEVER ? null : closingTick,
      daily: header.daily,
      practice: header.practice,
    };
  }

  get isSolo(): boolean {
    return isSolo(this.match.players);
  }

  /** A lone player's match that they have made no move in, and that is not a day's one attempt. */
  get isDisposable(): boolean {
    return this.isSolo && this.match.inputsOf(0) === 0 && !this.isRankedDaily;
  }

  get isRankedDaily(): boolean {
    const { daily, practice } = this.match.header;
    return daily !== undefined && !practice;
  }

  /** False during its first countdown. */
  get hasBegun(): boolean {
    return this.timeline.fromTick > 0 || !this.isCountingDown;
  }

  /** Where a newcomer would play: a new seat, or else one that was left. */
  get vacantSeat(): number | undefined {
    const { rules, players, resigned } = this.match;
    if (!rules.join || this.isOver) return undefined;
    return players.length < rules.seats.max ? players.length : [...resigned].at(0);
  }

  get isOver(): boolean {
    return this.timeline.stop === 'over';
  }

  get isRunning(): boolean {
    return this.timeline.stop === null;
  }

  get isCountingDown(): boolean {
    return this.isRunning && this.timeline.countdownMs > 0 && this.scheduler.now() < this.setOffMs;
  }

  /** When play begins or began, after any countdown. */
  get setOffMs(): number {
    return timeOf(this.timeline, this.timeline.fromTick);
  }

  /** Since when rounds have gone by without a move. Players who sit still can draw them for hours. */
  get untouchedSinceMs(): number {
    const { rules, log } = this.match;
    if (rules.scoring !== 'rounds' || !this.isRunning) return NEVER;
    return Math.max(this.setOffMs, timeOf(this.timeline, log.lastTick));
  }

  seatOf(playerId: string): Viewer {
    const seat = this.match.players.findIndex(({ id }) => id === playerId);
    return seat === -1 ? null : seat;
  }

  /** Whether the seat still has something to play for. */
  isPlaying(seat: Viewer): seat is number {
    return seat !== null && !this.match.rules.outcome(this.match.state, seat).done;
  }

  show(peer: Peer, seat: Viewer): void {
    if (this.failure) return;
    this.guarded(() => {
      this.audience.add(peer, seat);
      if (this.isOver) this.audience.catchUp(peer);
    });
  }

  /** For when its room has moved on or closed. */
  close(): void {
    this.audience.close();
  }

  hide(peer: Peer): void {
    this.audience.remove(peer);
  }

  input(seat: number, input: object, stamp?: number, number?: number): void {
    if (!this.isRunning || (stamp === undefined && this.isCountingDown)) return;
    this.refuseIfEarly(stamp);
    this.hold({ entry: [this.tickFor(seat, stamp), seat, input], number });
  }

  /** Takes its turn behind the seat's inputs. A match that stands still ends there and then. */
  resign(seat: number): void {
    if (this.isOver) return;
    if (!this.hasBegun) this.attendance.withdraw(seat);
    if (this.isSolo) this.stand('pause');
    if (this.isRunning) this.hold({ entry: [this.tickFor(seat), seat, 'resign'] });
    else this.runNow([this.match.tick + 1, seat, 'resign']);
  }

  /** In a game that people can drop into, seats a player if it can, in their old seat if they had one. */
  dropIn(player: Player): void {
    const own = this.seatOf(player.id);
    const seat = own ?? this.vacantSeat;
    if (seat === undefined || (own !== null && !this.match.resigned.has(own))) return;
    this.runTo(this.currentTick);
    this.appendNow([this.match.tick + 1, seat, 'join', player]);
  }

  /** Ends the match with the standings so far. */
  end(bySeat: Viewer = null): void {
    this.stand('pause');
    const tick = this.match.tick + 1;
    this.runNow(bySeat === null ? [tick, null, 'end'] : [tick, null, 'end', bySeat]);
  }

  /** For a lone player, at the tick that they last saw. */
  pause(stamp?: number): void {
    if (!this.isRunning) return;
    this.refuseIfEarly(stamp);
    this.stand('pause', stamp);
    this.match.append([this.match.tick + 1, 0, 'pause']);
  }

  /** Logs a lone player's save. The copy includes their held inputs, which they have already seen. */
  save(): Checkpoint | undefined {
    this.runTo(this.currentTick);
    this.appendNow([this.match.tick + 1, 0, 'save']);
    const { header, log, tick } = this.match;
    if (log.slice(-1).at(0)?.[2] !== 'save' || this.isOver) return undefined;
    return { header, log: [...log, ...this.held.entries], tick: this.held.lastTick ?? tick };
  }

  /** Stops for a restart, which is charged to nobody. */
  suspend(): void {
    this.stand('restart');
  }

  /** A race against the clock that its player lets stand after a restart must buy no thinking time. */
  countAsPaused(): void {
    const { timeline, match } = this;
    if (timeline.stop !== 'restart' || match.rules.scoring !== 'time') return;
    this.laid = { ...setOff(timeline.fromTick, this.scheduler.now(), 0), stop: 'pause' };
    match.append([match.tick + 1, 0, 'pause']);
  }

  /** `waitMs` comes before the countdown, for a client that has to get ahead of the server. */
  resume(countdownMs: number, waitMs: number): void {
    const before = this.timeline;
    if (this.isRunning || this.isOver) return;
    this.laid = setOff(before.fromTick, this.scheduler.now() + waitMs, countdownMs);
    if (before.stop === 'pause') {
      const pausedMs = Math.max(0, Math.round(this.timeline.originMs - before.originMs));
      this.appendNow([before.fromTick + 1, 0, 'resume', pausedMs]);
    }
    this.sleep();
  }

  get currentTick(): number {
    return Math.floor(tickAt(this.timeline, this.scheduler.now()));
  }

  /** What the room has to hear of, as one number that changes when any of it does. */
  private get milestones(): number {
    const { closingTick, resigned } = this.match;
    const flags = Number(this.isOver) + Number(!this.isDisposable);
    // The counts only rise, and the closing tick only comes nearer.
    return flags + resigned.size + this.finishers - Math.min(closingTick, MAX_MATCH_TICKS + 1);
  }

  private get finishers(): number {
    const { options, players } = this.match;
    return options.waitForAll ? players.filter((_, seat) => !this.isPlaying(seat)).length : 0;
  }

  private refuseIfEarly(stamp: number | undefined): void {
    if (stamp === undefined || stamp <= this.currentTick + MAX_EARLY_TICKS) return;
    throw new Refusal(
      'too_early',
      `Tick ${stamp} is more than ${MAX_EARLY_TICKS} ticks ahead of tick ${this.currentTick}`,
    );
  }

  /** A late entry goes in at the next tick, and none overtakes an earlier one from its seat. */
  private tickFor(seat: number, stamp = 0): number {
    return Math.max(stamp, this.currentTick + 1, this.held.lastTickOf(seat) ?? 0);
  }

  private hold(item: Held): void {
    if (this.held.add(item)) this.sleep();
  }

  /** A lone player has already seen their held inputs take effect, so those are run first. */
  private stand(stop: 'pause' | 'restart', stamp = 0): void {
    if (!this.isRunning) return;
    const seenTick = this.isSolo ? Math.max(stamp, this.held.lastTick ?? 0) : 0;
    const fromTick = Math.max(this.currentTick, seenTick);
    this.laid = { ...this.timeline, fromTick, stop };
    this.runTo(fromTick);
    this.held.takeUpTo(NEVER);
  }

  /** For an event that must follow the state as it is, before any input that is held. */
  private appendNow(entry: Entry): void {
    if (this.isOver) return;
    this.guarded(() => {
      this.match.append(entry);
      this.audience.publish(false);
    });
    if (this.failure) this.onChange();
    this.sleep();
  }

  private runNow(entry: Entry): void {
    if (this.isOver) return;
    this.held.add({ entry });
    this.laid = { ...this.timeline, fromTick: entry[0] };
    this.runTo(entry[0]);
  }

  private runTo(tick: number): void {
    this.guarded(() => {
      for (const { entry, number } of this.held.takeUpTo(tick)) {
        this.match.append(entry);
        if (number !== undefined && entry[1] !== null) this.audience.include(entry[1], number);
      }
      this.match.runTo(tick);
      const reportsTicks = this.match.rules.pace.reportEveryTicks !== undefined;
      this.audience.publish(reportsTicks || this.match.over);
      if (!this.isRunning || this.match.over) return;
      this.bots.wakeDue((seat) => this.held.lastTickOf(seat) !== undefined);
      this.questions.askNew();
    });
    if (this.match.over) this.stopForGood();
    this.sleep();
  }

  /** A script gets a view for each move, however many play. */
  private get isCrowd(): boolean {
    const { players, rules } = this.match;
    return players.length >= (rules.pace.crowdSeats ?? Infinity) && !this.audience.hasScripts;
  }

  private sleep(): void {
    if (!this.isRunning) {
      this.alarm.set(NEVER);
      return;
    }
    const { reportEveryTicks = NEVER } = this.match.rules.pace;
    const tick = Math.min(
      this.isCrowd ? NEVER : Math.min(this.match.nextDueTick(), this.held.wakeTick),
      this.match.tick + reportEveryTicks,
      Math.max(this.match.tick + 1, this.bots.nextDueTick),
    );
    this.alarm.set(timeOf(this.timeline, tick));
  }

  /** Rules that throw end their own match and no other. */
  private guarded(useRules: () => void): void {
    try {
      useRules();
    } catch (error) {
      this.failure ??= { error };
      this.stopForGood();
    }
  }

  private stopForGood(): void {
    this.laid = { ...this.timeline, fromTick: this.match.tick, stop: 'over' };
    this.alarm.set(NEVER);
  }
}
