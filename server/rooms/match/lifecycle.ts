import type { Player } from '../../../shared/match/log.ts';
import { Match } from '../../../shared/match/match.ts';
import { findMode, findRules, type Mode } from '../../../shared/match/mode.ts';
import { isSolo } from '../../../shared/match/players.ts';
import { makeReplay } from '../../../shared/match/replay.ts';
import { voidStandings } from '../../../shared/match/standings.ts';
import type { Phase, ResultMessage } from '../../../shared/protocol/server-messages.ts';
import type { Timeline } from '../../../shared/protocol/timeline-schema.ts';
import { setOff } from '../../../shared/protocol/timeline.ts';
import { contestsOf, standingsOf } from '../../../shared/ranking/ranked-or-unranked.ts';
import { bytesInMemory } from '../../limits/costs.ts';
import { newId } from '../../random-ids.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import type { MatchConfig } from '../match-config.ts';
import type { Journal } from '../storage/journal.ts';
import { LiveMatch, type LiveMatchNeeds } from './live-match.ts';
import { puzzleBytesOf } from './puzzle-size.ts';
import type { Dealt } from './workers.ts';

export const COUNTDOWN_MS = 3000;
export const SOLO_COUNTDOWN_MS = 1500;
/** Matches that start on a common grid come due together, and one waking of the thread serves many. */
const START_GRID_MS = 20;

/** Of a match with a larger puzzle in which nobody made a move, only the standings are stored. */
const MAX_UNPLAYED_PUZZLE_BYTES = 16_000;

export interface LifecycleNeeds extends LiveMatchNeeds {
  modes: Mode[];
  journal: Pick<Journal, 'follow' | 'drop' | 'finish'>;
  wallClock: WallClock;
}

/** A match that is already part of the way through, or the result of one that is over. */
export type EarlierMatch =
  { match: Match; timeline: Timeline; origin: 'new' | 'stored' } | { result: ResultMessage };

interface SoloStart {
  /** Before the countdown, for a client that has to get ahead of the server. */
  waitMs: number;
  countdownMs: number;
}

/** A room's matches, one after another: dealt, played, stored, and only then announced. */
export class MatchLifecycle {
  private latest: { live?: LiveMatch; storing?: Promise<void>; result?: ResultMessage } = {};
  private dealing = false;
  private nextLane = 0;

  constructor(
    private readonly code: string,
    private readonly needs: LifecycleNeeds,
    private readonly onChange: () => void,
  ) {}

  /** Stays after its end, so that the last board can still be shown. */
  get live(): LiveMatch | undefined {
    return this.latest.live;
  }

  get result(): ResultMessage | undefined {
    return this.latest.result;
  }

  /** The match that has begun and whose result is not yet stored. */
  get current(): LiveMatch | undefined {
    return this.result ? undefined : this.live;
  }

  /** An estimate. A finished match's log is left out, as the next start lets go of it. */
  get memoryBytes(): number {
    const match = this.live?.match;
    return bytesInMemory(
      match ? puzzleBytesOf(match.header) : 0,
      this.current?.match.log.length ?? 0,
    );
  }

  get isDealing(): boolean {
    return this.dealing;
  }

  get isBusy(): boolean {
    return this.isDealing || this.current !== undefined;
  }

  get phase(): Phase {
    const { current } = this;
    if (!current) return this.result ? 'finished' : 'lobby';
    if (current.isCountingDown) return 'countdown';
    return current.isRunning || current.isOver ? 'playing' : 'paused';
  }

  /** While `work` runs, no other match can be started. */
  async whileDealing(work: () => Promise<void>): Promise<void> {
    this.dealing = true;
    try {
      await work();
    } finally {
      this.dealing = false;
    }
  }

  /** Gives up the match under way, and settles when it is stored. */
  async giveUp(): Promise<void> {
    const live = this.current;
    if (live?.isSolo) live.resign(0);
    else live?.end();
    this.storeIfOver();
    if (live) this.onChange();
    await this.latest.storing;
  }

  begin({ mode, options }: MatchConfig, dealt: Dealt, players: Player[], solo: SoloStart): void {
    const { rulesVersion = mode.rules.version } = dealt;
    const header = {
      id: newId(),
      game: mode.game,
      mode: mode.name,
      rulesVersion,
      options,
      ...dealt,
      ...(this.nextLane > 0 && { firstLane: this.nextLane }),
      players,
      startedAt: this.needs.wallClock.date().toISOString(),
    };
    const match = new Match(findRules(mode, rulesVersion), header, structuredClone(dealt.puzzle));
    const nowMs = this.needs.scheduler.now();
    const timeline = isSolo(players)
      ? setOff(0, nowMs + solo.waitMs, solo.countdownMs)
      : setOff(0, nowMs - (nowMs % START_GRID_MS), COUNTDOWN_MS);
    this.carryOn({ match, timeline, origin: 'new' });
  }

  carryOn(earlier: EarlierMatch): void {
    this.clear();
    if ('result' in earlier) {
      this.latest = { result: earlier.result };
      return;
    }
    const { match, timeline, origin } = earlier;
    this.nextLane = (match.header.firstLane ?? 0) + 1;
    this.needs.journal.follow(this.code, match, origin);
    this.latest = { live: new LiveMatch(match, timeline, this.needs, this.onChange) };
  }

  /** Ends the match under way with no result. */
  drop(): void {
    if (this.current) this.needs.journal.drop(this.current.match.header.id);
    this.clear();
  }

  /** Back to the lobby. */
  clear(): void {
    this.live?.close();
    this.latest = {};
  }

  storeIfOver(): void {
    if (this.current?.isOver) this.latest.storing ??= this.store(this.current);
  }

  private async store({ match, failure, attendance }: LiveMatch): Promise<void> {
    const { journal, log, modes } = this.needs;
    const matchId = match.header.id;
    const mode = findMode(modes, match.header);
    const standings = failure
      ? voidStandings(match)
      : standingsOf(mode, match, attendance.absentSeats);
    if (failure) {
      const about = { err: failure.error, matchId, tick: match.tick };
      log.error(about, 'The rules failed; the stored replay runs into the same error');
    }
    const wasPlayed = !!failure || match.players.some((_, seat) => match.inputsOf(seat) > 0);
    await journal.finish(this.code, {
      replay: makeReplay(match, match.tick, standings),
      keepsReplay: wasPlayed || puzzleBytesOf(match.header) <= MAX_UNPLAYED_PUZZLE_BYTES,
      scoring: match.rules.scoring,
      contests: failure ? [] : contestsOf(mode, match, standings),
    });
    log.info({ matchId, game: mode.game, mode: mode.name }, 'Match stored');
    this.latest.result = { type: 'result', matchId, standings };
    // A player who has asked for a new game already has no use for this one's result.
    if (!this.isDealing) this.onChange();
  }
}
