import type { Logger } from 'pino';
import type { Match } from '../../../shared/match/match.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { NEVER, TICKS_PER_SECOND } from '../../../shared/match/time.ts';
import { newSeed } from '../../random-ids.ts';
import type { MatchWorkers, Thought } from './workers.ts';

interface SeatedBot {
  seat: number;
  strength: Strength;
  /** `NEVER` while it is thinking, and once it has nothing left to do. */
  nextTick: number;
  memory?: unknown;
}

/** Shows each of a match's bots its own view, and hands their inputs in like any player's. */
export class BotDriver {
  private readonly bots: SeatedBot[];

  constructor(
    private readonly match: Match,
    private readonly needs: Pick<MatchWorkers, 'think'> & { log: Logger },
    private readonly play: (seat: number, inputs: Thought['inputs']) => void,
  ) {
    this.bots = match.players.flatMap(({ strength }, seat) =>
      strength ? { seat, strength, nextTick: 0 } : [],
    );
  }

  get nextDueTick(): number {
    return this.bots.reduce((soonest, bot) => Math.min(soonest, bot.nextTick), NEVER);
  }

  /** A bot whose inputs are still held sleeps on, or it would plan the same moves again. */
  wakeDue(isHolding: (seat: number) => boolean): void {
    const { rules, state, tick, header } = this.match;
    if (this.nextDueTick > tick) return;
    const due = this.bots.filter((bot) => bot.nextTick <= tick && !isHolding(bot.seat));
    for (const bot of due) bot.nextTick = NEVER;
    const awake = due.filter(({ seat }) => !rules.outcome(state, seat).done);
    if (awake.length === 0) return;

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
      .then((thoughts) => awake.forEach((bot, index) => this.follow(bot, thoughts[index])))
      .catch((error: unknown) => {
        this.needs.log.error({ err: error, matchId: header.id }, 'A bot failed; it will try again');
        for (const bot of awake)
          this.follow(bot, { inputs: [], nextTick: tick + 5 * TICKS_PER_SECOND });
      });
  }

  private follow(bot: SeatedBot, { inputs, nextTick, memory }: Thought): void {
    bot.memory = memory;
    bot.nextTick = Math.max(nextTick, inputs.at(-1)?.tick ?? 0);
    this.play(bot.seat, inputs);
  }
}
