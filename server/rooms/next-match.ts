import type { Logger } from 'pino';
import type { Rules } from '../../shared/match/rules.ts';
import { cappedAt } from '../../shared/match/strength.ts';
import { LEAD_MARGIN_MS, START_BURST, STARTS_PER_SECOND } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { bytesToStore, workToStart } from '../limits/costs.ts';
import type { Quota } from '../limits/quotas.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import type { Deadline, Scheduler } from '../time/scheduler.ts';
import type { Format, FormatEvent, FormatNeeds } from './formats/format.ts';
import { parseMatchConfig, type MatchConfig } from './match-config.ts';
import { SOLO_COUNTDOWN_MS, type MatchLifecycle } from './match/lifecycle.ts';
import { puzzleBytesOf } from './match/puzzle-size.ts';
import type { Member, Roster } from './people/roster.ts';

const MAX_CREDITED_ROUND_TRIP_MS = 500;

export interface NextMatchNeeds extends FormatNeeds {
  scheduler: Scheduler;
  log: Logger;
  quota: Quota;
  /** Refuses if the room's address holds too much memory already. */
  requireMemory(): void;
}

interface RoomAround {
  code: string;
  roster: Roster;
  matches: MatchLifecycle;
  isClosed(): boolean;
  onChange(): void;
}

/** What a room will play next, and how that starts. It holds the room's config and its format. */
export class NextMatch {
  /** Each start costs a puzzle and, in the end, a stored match. */
  private readonly starts: TokenBucket;
  private lastDealBytes = 0;
  private parsed: { settings: object; config: MatchConfig } | undefined;

  constructor(
    private plan: { config: MatchConfig; format: Format },
    private readonly room: RoomAround,
    private readonly needs: NextMatchNeeds,
  ) {
    this.starts = new TokenBucket(
      { perSecond: STARTS_PER_SECOND, burst: START_BURST },
      needs.scheduler.now(),
    );
  }

  get config(): MatchConfig {
    return this.plan.config;
  }

  get format(): Format {
    return this.plan.format;
  }

  get deadlines(): Deadline[] {
    const { matches, roster } = this.room;
    const { mode } = this.upcoming;
    const controls = {
      nowMs: this.needs.scheduler.now(),
      live: matches.current,
      get canStart(): boolean {
        const entrants = matches.isBusy ? [] : roster.entrants(mode);
        return entrants.length >= mode.rules.seats.min && roster.isAttended;
      },
      start: () => this.startUnasked(),
      become: (format: Format) => this.become(format),
    };
    return this.format.deadlines(controls, this.needs);
  }

  configure(config: MatchConfig): void {
    const isNewMode = config.mode !== this.config.mode;
    // A cup's last result would be taken for that of the match that is now set up.
    if (isNewMode || this.format.cup) this.room.matches.clear();
    this.tellFormat({ type: 'configure', isNewMode });
    this.plan = { ...this.plan, config };
  }

  /** Goes back to the lobby, with the first match of another format. */
  changeFormat(format: Format): void {
    this.become(format);
    this.room.matches.clear();
    this.plan = { format, config: this.upcoming };
  }

  tellFormat(event: FormatEvent): void {
    this.become(this.format.after?.(event) ?? this.format);
  }

  /** Comes before `start`, if someone has asked for it. */
  spendStart(): void {
    // Going by the last deal, so that one which would be refused is not made.
    this.needs.quota.requireStorage(this.lastDealBytes);
    this.needs.requireMemory();
    if (this.starts.spend(this.needs.scheduler.now())) return;
    const limit = `${STARTS_PER_SECOND} matches a second, in bursts of ${START_BURST}`;
    throw new Refusal('rate_limited', `A room may start ${limit}`);
  }

  /** Nothing changes, and the match under way goes on, unless the new one can be dealt. */
  async start(config = this.upcoming): Promise<void> {
    const { code, roster, matches } = this.room;
    const [{ format }, { rules }] = [this, config.mode];
    const wanted = Math.min(format.fillsTo, rules.seats.max);
    for (let taken = roster.entrants(config.mode).length; taken < wanted; taken++)
      roster.addBot(taken % 2 === 0 ? 'medium' : 'easy');
    this.tellFormat({ type: 'start' });
    const playerId = this.entrants(config)[0].player.id;

    await matches.whileDealing(async () => {
      const giveUpLastMatch = (): Promise<void> => matches.giveUp();
      const dealt = await format.deal({ code, config, playerId, giveUpLastMatch }, this.needs);
      if (this.room.isClosed()) return;
      // People may have come and gone while the puzzle was being made.
      const seats = this.entrants(config).length;
      this.lastDealBytes = bytesToStore(puzzleBytesOf(dealt), seats);
      this.needs.quota.spendStorage(this.lastDealBytes);
      // Many large matches that began in one instant would hold up every other room.
      await this.needs.quota.waitAndSpend('startWork', workToStart(puzzleBytesOf(dealt)));
      if (this.room.isClosed()) return;
      await giveUpLastMatch();
      if (this.room.isClosed()) return;
      const entrants = this.entrants(config);
      this.plan = { ...this.plan, config: { ...config, options: dealt.options ?? config.options } };
      for (const member of roster.all) roster.update(member, { ready: false });
      const players = entrants.map(({ player }) => cappedAt(player, config.mode.strongestBot));
      // A script has no need to get ready, and would lose the inputs that it sent meanwhile.
      const countsIn = rules.pace.countsInAlone && entrants[0].peer?.format === 'binary';
      const countdownMs = countsIn ? SOLO_COUNTDOWN_MS : 0;
      matches.begin(config, dealt, players, { waitMs: leadOf(entrants[0], rules), countdownMs });
      this.tellFormat({ type: 'begin', daily: dealt.daily });
    });
  }

  /** `config` stays that of the match on the screen until the next has begun. */
  private get upcoming(): MatchConfig {
    const settings = this.format.nextMatch;
    if (!settings) return this.config;
    if (this.parsed?.settings !== settings)
      this.parsed = { settings, config: parseMatchConfig(this.needs.modes, settings) };
    return this.parsed.config;
  }

  private become(format: Format): void {
    this.plan = { ...this.plan, format };
  }

  private startUnasked(): void {
    if (!this.room.roster.isAttended) {
      this.tellFormat({ type: 'start' });
      return;
    }
    this.start()
      .catch((error: unknown) => {
        if (!(error instanceof Refusal))
          this.needs.log.error({ err: error }, 'A match did not start');
      })
      .finally(() => this.room.onChange());
  }

  private entrants({ mode }: MatchConfig): Member[] {
    const [entrants, { min }] = [this.room.roster.entrants(mode), mode.rules.seats];
    if (entrants.filter(({ player }) => !player.ghost).length >= min) return entrants;
    throw new Refusal('too_few_players', `This game needs at least ${min} seated and connected`);
  }
}

/** How long the bundled client needs to hear of a start and get ahead of it. */
export function leadOf({ lag }: Member, { pace }: Rules): number {
  if (lag.roundTripMs === undefined) return 0;
  const delayMs = Math.min(lag.roundTripMs, MAX_CREDITED_ROUND_TRIP_MS);
  return delayMs + LEAD_MARGIN_MS + (pace.extraLeadMs ?? 0);
}
