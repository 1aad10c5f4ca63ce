import { Ghost } from './ghost.ts';
import { laneOf, MAX_MATCH_ENTRIES, type Entry, type Header, type Player } from './log.ts';
import { MatchLog } from './match-log.ts';
import type { MatchOptions } from './options.ts';
import { isServerRun, isSolo } from './players.ts';
import { Random } from './random.ts';
import type { Outcome, Rules } from './rules.ts';
import { MAX_MATCH_TICKS, NEVER, TICKS_PER_SECOND } from './time.ts';

const MIN_GRACE_TICKS = 60 * TICKS_PER_SECOND;

export interface Pause {
  tick: number;
  lengthMs: number;
}

/**
 * Runs a log through a game's rules. Live play, restarts and replays all use this one class; it
 * also holds the rules that every game shares: resigning, pauses, limits and when a match ends.
 */
export class Match {
  readonly options: MatchOptions;
  readonly state: unknown;
  /** By seat. The list is replaced when someone drops in. */
  players: readonly Player[];
  readonly log = new MatchLog();
  readonly resigned = new Set<number>();
  readonly pauses: Pause[] = [];
  /** The last tick that has run in full. */
  tick = 0;
  over = false;
  /** A named save was made, whose copies can give away the answer or what comes next. */
  wasSaved = false;
  /** When time is up: at the match's limit, or sooner once a race has a finisher. */
  closingTick: number;
  /** The seat of a host who ended the match while still playing in it. */
  abandonedBy: number | undefined;

  private readonly ghost: Ghost | undefined;
  private readonly entryCounts: number[] = [];
  private readonly inputCounts: number[] = [];
  private ended = false;
  private hasFinisher = false;
  private nextTickHasEntries = false;

  constructor(
    readonly rules: Rules,
    readonly header: Header,
    /** Checking a large maze is slow, so whoever has just dealt the puzzle may hand in a copy. */
    puzzle = rules.puzzleSchema.parse(header.puzzle),
  ) {
    this.options = rules.optionsSchema.parse(header.options);
    this.players = header.players;
    const limits = [header.round?.seconds, this.options.limitSeconds];
    this.closingTick = Math.min(...limits.map((seconds = NEVER) => seconds * TICKS_PER_SECOND));
    this.state = rules.start({
      options: this.options,
      puzzle,
      seats: this.players.length,
      playerIds: this.players.map(({ id }) => id),
      laneOf: (seat) => laneOf(header, seat),
      // A player alone may always take help, but for a daily. With company the room has to allow it.
      helpAllowed: !header.daily && (isSolo(this.players) || this.options.help === true),
      random: (purpose) => new Random(header.seed, purpose),
    });
    const ghostSeat = this.players.findIndex(({ ghost }) => ghost);
    this.ghost = header.ghost && new Ghost(header.ghost, ghostSeat);
  }

  outcomes(): Outcome[] {
    return this.players.map((_, seat) => this.rules.outcome(this.state, seat));
  }

  /** How many of a seat's inputs are in the log. */
  inputsOf(seat: number): number {
    return this.inputCounts.at(seat) ?? 0;
  }

  /** Runs up to the entry's tick and applies it. Entries after a seat's end are dropped. */
  append(entry: Entry): void {
    const seat = entry[1];
    this.runTo(entry[0] - 1);
    if (this.over || !this.allows(entry)) return;
    // Logged first, so that an entry which makes the rules throw can be run again.
    this.log.push(entry);
    this.nextTickHasEntries = true;
    this.apply(entry);
    if (seat === null || entry[2] === 'join') return;
    this.entryCounts[seat] = (this.entryCounts.at(seat) ?? 0) + 1;
    if (this.isPastShare(seat)) this.resign(seat);
  }

  /** Skips the ticks in which nothing happens, so an idle hour costs nothing. */
  runTo(tick: number): void {
    while (!this.over) {
      const dueTick = this.nextDueTick();
      if (dueTick > tick) break;
      this.tick = dueTick;
      this.nextTickHasEntries = false;
      this.ghost?.play(this.rules, this.state, this.tick);
      if (this.rules.nextDueTick(this.state) <= this.tick)
        this.rules.advance(this.state, this.tick);
      this.judge();
    }
    if (!this.over) this.tick = Math.max(this.tick, tick);
  }

  nextDueTick(): number {
    if (this.nextTickHasEntries) return this.tick + 1;
    const due = Math.min(this.rules.nextDueTick(this.state), this.closingTick, MAX_MATCH_TICKS);
    return Math.max(this.tick + 1, Math.min(due, this.ghost?.nextTick ?? NEVER));
  }

  private allows(entry: Entry): boolean {
    const seat = entry[1];
    if (seat === null) return true;
    if (entry[2] === 'join') return this.mayJoin(seat, entry[3]);
    return seat < this.players.length && !this.rules.outcome(this.state, seat).done;
  }

  /** Coming back is no way round a seat's share of the entries. */
  private mayJoin(seat: number, player: Player): boolean {
    const isVacant = seat === this.players.length || this.resigned.has(seat);
    const isSpent = this.players.at(seat)?.id === player.id && this.isPastShare(seat);
    return this.rules.join !== undefined && isVacant && !isSpent;
  }

  private isPastShare(seat: number): boolean {
    return this.entryCounts[seat] > MAX_MATCH_ENTRIES / this.players.length;
  }

  private apply(entry: Entry): void {
    switch (entry[2]) {
      case 'resign':
        this.resign(entry[1]);
        break;
      case 'pause':
        this.pauses.push({ tick: entry[0], lengthMs: 0 });
        break;
      case 'resume': {
        const pause = this.pauses.at(-1);
        if (!pause) break;
        this.rules.addPause?.(this.state, entry[3] - pause.lengthMs);
        pause.lengthMs = entry[3];
        break;
      }
      case 'save':
        this.wasSaved = true;
        break;
      case 'join':
        this.join(entry[1], entry[3]);
        break;
      case 'answer':
        this.rules.questions?.answer(this.state, entry[1], entry[3], entry[0]);
        break;
      case 'end':
        this.end(entry[3]);
        break;
      default:
        this.inputCounts[entry[1]] = this.inputsOf(entry[1]) + 1;
        this.rules.apply(this.state, entry[1], entry[2], entry[0]);
    }
  }

  private join(seat: number, player: Player): void {
    const isReturning = this.players.at(seat)?.id === player.id;
    this.players = this.players.toSpliced(seat, 1, player);
    this.resigned.delete(seat);
    if (!isReturning) this.entryCounts[seat] = 0;
    this.rules.join?.(this.state, seat, isReturning);
  }

  private end(bySeat: number | undefined): void {
    this.ended = true;
    if (bySeat !== undefined && this.outcomes().at(bySeat)?.done === false)
      this.abandonedBy = bySeat;
  }

  private resign(seat: number): void {
    this.resigned.add(seat);
    this.rules.resign(this.state, seat);
  }

  private judge(): void {
    // One pass that keeps no list, as this runs on every tick in which anything happens.
    let hasFinisher = false;
    let hasPeople = false;
    let isPersonPlaying = false;
    let isAnyonePlaying = false;
    for (let seat = 0; seat < this.players.length; seat++) {
      const { done, finish } = this.rules.outcome(this.state, seat);
      const isPerson = !isServerRun(this.players[seat]);
      hasFinisher ||= finish !== undefined;
      hasPeople ||= isPerson;
      isPersonPlaying ||= isPerson && !done;
      isAnyonePlaying ||= !done;
    }
    const waitsForAll = this.options.waitForAll === true || this.ghost !== undefined;
    if (hasFinisher && !this.hasFinisher && !waitsForAll) {
      const { graceSeconds } = this.options;
      const usualTicks = Math.max(this.tick, MIN_GRACE_TICKS);
      const graceTicks = graceSeconds ? graceSeconds * TICKS_PER_SECOND : usualTicks;
      this.closingTick = Math.min(this.closingTick, this.tick + graceTicks);
    }
    this.hasFinisher ||= hasFinisher;
    this.over =
      this.ended ||
      !(hasPeople ? isPersonPlaying : isAnyonePlaying) ||
      this.tick >= Math.min(this.closingTick, MAX_MATCH_TICKS);
  }
}
