import type { Logger } from 'pino';
import type { Match } from '../../../shared/match/match.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { msToTicks, NEVER, TICKS_PER_SECOND } from '../../../shared/match/time.ts';
import { MESSAGE_COSTS } from '../../limits/costs.ts';
import type { Quota } from '../../limits/quotas.ts';
import { newSeed } from '../../random-ids.ts';
import type { MatchWorkers, Thought } from './workers.ts';

interface SeatedBot {
  seat: number;
  strength: Strength;
  /** `NEVER` once it has nothing left to do. */
  nextTick: number;
  memory?: unknown;
}

/** Shows each of a match's bots its own view, and hands their inputs in like any player's. */
export class BotDriver {
  private readonly bots: SeatedBot[];
  /** `NEVER` while some are with the worker, as a room has one turn there at a time. */
  private restsUntilTick = 0;
  /** As many as the worker has lately got through in a turn, and one more. */
  private botsPerTurn = Infinity;

  constructor(
    private readonly match: Match,
    private readonly needs: Pick<MatchWorkers, 'think'> & { quota: Quota; log: Logger },
    private readonly play: (seat: number, inputs: Thought['inputs']) => void,
  ) {
    this.bots = match.players.flatMap(({ strength }, seat) =>
      strength ? { seat, strength, nextTick: 0 } : [],
    );
  }

  get nextDueTick(): number {
    const soonest = this.bots.reduce((tick, bot) => Math.min(tick, bot.nextTick), NEVER);
    return Math.max(soonest, this.restsUntilTick);
  }

  /** A bot whose inputs are still held sleeps on, or it would plan the same moves again. */
  wakeDue(isHolding: (seat: number) => boolean): void {
    const { rules, state, tick, header } = this.match;
    if (this.nextDueTick > tick) return;
    this.restsUntilTick = tick + msToTicks(this.needs.quota.waitMs('botLogBytes'));
    if (this.restsUntilTick > tick) return;
    const due = this.bots.filter((bot) => bot.nextTick <= tick && !isHolding(bot.seat));
    for (const bot of due) if (rules.outcome(state, bot.seat).done) bot.nextTick = NEVER;
    // Those that have waited longest come first.
    const awake = due
      .filter(({ nextTick }) => nextTick !== NEVER)
      .sort((a, b) => a.nextTick - b.nextTick)
      .slice(0, this.botsPerTurn);
    if (awake.length === 0) return;
    this.restsUntilTick = NEVER;

    // One view for all of them crosses to the worker once.
    const sharedView = rules.sharesView(state) ? rules.view(state, null) : undefined;
    const requests = awake.map(({ seat, strength, memory }) => ({
      game: rules.game,
      mode: rules.mode,
      view: sharedView ?? rules.view(state, seat),
      seat,
      tick,
      strength,
      memory,
      seed: newSeed(`${header.seed} ${seat} ${tick}`),
    }));
    this.needs
      .think(requests)
      .finally(() => (this.restsUntilTick = 0))
      .then((thoughts) => {
        const isCutShort = thoughts.length < awake.length;
        this.botsPerTurn = isCutShort ? thoughts.length + 1 : this.botsPerTurn * 2;
        thoughts.forEach((thought, index) => this.follow(awake[index], thought));
      })
      .catch((error: unknown) => {
        this.needs.log.error({ err: error, matchId: header.id }, 'A bot failed; it will try again');
        for (const bot of awake)
          this.follow(bot, { inputs: [], nextTick: tick + 5 * TICKS_PER_SECOND });
      });
  }

  private follow(bot: SeatedBot, { inputs, nextTick, memory }: Thought): void {
    this.needs.quota.charge('botLogBytes', inputs.length * MESSAGE_COSTS.input.logBytes);
    bot.memory = memory;
    bot.nextTick = Math.max(nextTick, inputs.at(-1)?.tick ?? 0);
    this.play(bot.seat, inputs);
  }
}
