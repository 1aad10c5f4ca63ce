import type { Logger } from 'pino';
import type { Match } from '../../../shared/match/match.ts';
import type { MatchWorkers } from './workers.ts';

/**
 * Takes what the rules cannot work out for themselves, such as a hint, to a worker. The answer
 * goes into the log, so a replay needs no worker and stays true when the worker's code improves.
 */
export class Questions {
  /** By seat, the question that is with the worker. */
  private readonly asked = new Map<number, string>();

  constructor(
    private readonly match: Match,
    private readonly needs: Pick<MatchWorkers, 'consult'> & { log: Logger },
    private readonly hand: (seat: number, answer: unknown) => void,
  ) {}

  askNew(): void {
    const { rules, state, players, header } = this.match;
    for (const seat of rules.questions ? players.keys() : []) {
      const question = rules.questions?.of(state, seat);
      if (question === undefined || this.asked.has(seat)) continue;
      this.asked.set(seat, JSON.stringify(question));
      this.needs
        .consult({ game: rules.game, question })
        .then((answer) => this.receive(seat, answer))
        .catch((error: unknown) => {
          this.asked.delete(seat);
          this.needs.log.error({ err: error, matchId: header.id }, 'A question was not answered');
        });
    }
  }

  /** An answer to a question that has changed meanwhile is dropped, and the new one is asked. */
  private receive(seat: number, answer: unknown): void {
    const { rules, state } = this.match;
    const isCurrent = JSON.stringify(rules.questions?.of(state, seat)) === this.asked.get(seat);
    this.asked.delete(seat);
    if (isCurrent) this.hand(seat, answer);
    else this.askNew();
  }
}
