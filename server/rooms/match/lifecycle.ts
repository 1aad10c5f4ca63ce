import type { Player } from '../../../shared/match/log.ts';
import { Match } from '../../../shared/match/match.ts';
import { findMode, findRules } from '../../../shared/match/mode.ts';
import { makeReplay } from '../../../shared/match/replay.ts';
import { voidStandings } from '../../../shared/match/standings.ts';
import type { Phase, ResultMessage } from '../../../shared/protocol/server-messages.ts';
import { setOff, type Timeline } from '../../../shared/protocol/timeline.ts';
import { contestsOf, standingsOf } from '../../../shared/ranking/eligibility.ts';
import { newId } from '../../random-ids.ts';
import type { MatchConfig } from '../match-config.ts';
import type { Dealt, RoomServices } from '../services.ts';
import { LiveMatch } from './live-match.ts';

export const COUNTDOWN_MS = 3000;
/** Matches that start on a common grid come due together, and one waking of the thread serves many. */
const START_GRID_MS = 20;

/** A room's matches, one after another: dealt, played, stored, and only then announced. */
export class MatchLifecycle {
  /** Stays after its end, so that the last board can still be shown. */
  live: LiveMatch | undefined;
  result: ResultMessage | undefined;
  isDealing = false;

  private storing: Promise<void> | undefined;

  constructor(
    private readonly code: string,
    private readonly services: RoomServices,
    private readonly onChange: () => void,
  ) {}

  /** The match that has begun and whose result is not yet stored. */
  get current(): LiveMatch | undefined {
    return this.result ? undefined : this.live;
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

  /** `make` runs while the last match, if it has just ended, is being stored; it may wait for that. */
  async deal(make: (stored?: Promise<void>) => Promise<Dealt>): Promise<Dealt> {
    this.isDealing = true;
    try {
      const dealt = await make(this.storing);
      await this.storing;
      return dealt;
    } finally {
      this.isDealing = false;
    }
  }

  begin({ mode, options }: MatchConfig, dealt: Dealt, players: Player[], loneWaitMs: number): void {
    const { scheduler, journal } = this.services;
    const { rulesVersion = mode.rules.version } = dealt;
    const match = new Match(findRules(mode, rulesVersion), {
      id: newId(),
      game: mode.game,
      mode: mode.name,
      rulesVersion,
      options,
      ...dealt,
      players,
      startedAt: this.services.date().toISOString(),
    });
    journal.follow(this.code, match, 'new');
    const nowMs = scheduler.now();
    const timeline =
      players.length === 1
        ? setOff(0, nowMs + loneWaitMs, 0)
        : setOff(0, nowMs - (nowMs % START_GRID_MS), COUNTDOWN_MS);
    this.carryOn(match, timeline);
  }

  carryOn(match: Match, timeline: Timeline): void {
    this.clear();
    this.live = new LiveMatch(match, timeline, this.services, this.onChange);
  }

  clear(): void {
    this.live = undefined;
    this.result = undefined;
    this.storing = undefined;
  }

  storeIfOver(): void {
    if (this.current?.isOver) this.storing ??= this.store(this.current);
  }

  private async store({ match, failure }: LiveMatch): Promise<void> {
    const { journal, log } = this.services;
    const matchId = match.header.id;
    const mode = findMode(this.services.modes, match.header);
    const standings = failure ? voidStandings(match) : standingsOf(mode, match);
    if (failure) {
      const about = { err: failure.error, matchId, tick: match.tick };
      log.error(about, 'The rules failed; the stored replay runs into the same error');
    }
    await journal.finish(this.code, {
      replay: makeReplay(match, match.tick, standings),
      scoring: match.rules.scoring,
      contests: failure ? [] : contestsOf(mode, match, standings),
    });
    log.info({ matchId, game: mode.game, mode: mode.name }, 'Match stored');
    this.result = { type: 'result', matchId, standings };
    // A player who has asked for a new game already has no use for this one's result.
    if (!this.isDealing) this.onChange();
  }
}
