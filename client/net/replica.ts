import { predict, type Stamped } from '../../shared/match/predict.ts';
import type { PlayRules } from '../../shared/match/rules.ts';
import { INPUT_NUMBERS, packInput } from '../../shared/protocol/frames.ts';
import type { Snapshot, Update } from '../../shared/protocol/frames.ts';

/** Below `INPUT_NUMBERS`, so that no two inputs on their way share a number. */
const MAX_PENDING = 100;

/** The client's copy of a match: what the server has confirmed, and the inputs still to come. */
export class Replica {
  /** The view as of `tick`. */
  confirmed: unknown;
  tick: number;
  private pending: (Stamped<object> & { number: number })[] = [];
  /** Every input since the snapshot, in a game that sends lost ones again. */
  private readonly sent: object[] = [];
  private readonly inputIndexes: Map<string, number>;

  constructor(
    readonly rules: PlayRules,
    readonly match: Omit<Snapshot, 'tick' | 'view'>,
    start: Pick<Snapshot, 'tick' | 'view'>,
    /** Carried on from the last connection, whose inputs the server may still hold. */
    public nextNumber: number,
  ) {
    this.confirmed = start.view;
    this.tick = start.tick;
    this.inputIndexes = new Map(rules.inputs.map((input, index) => [JSON.stringify(input), index]));
  }

  get isBackedUp(): boolean {
    return this.pending.length >= MAX_PENDING;
  }

  update([ticksPassed, included, delta, players]: Update): void {
    if (players) this.match.players = players;
    this.tick += ticksPassed;
    if (delta !== undefined) this.confirmed = this.rules.patch(this.confirmed, delta);
    for (let at = 0; at < included.length; at += 2) {
      if (included[at] !== this.match.seat) continue;
      const newest = this.pending.findIndex(({ number }) => number === included[at + 1]);
      this.pending = this.pending.slice(newest + 1);
    }
  }

  /** Returns the frame to send. No input is stamped earlier than the one before it. */
  add(input: object, wantedTick: number): Uint8Array {
    const index = this.inputIndexes.get(JSON.stringify(input));
    if (index === undefined) throw new Error(`Not an input: ${JSON.stringify(input)}`);
    const tick = Math.max(wantedTick, this.pending.at(-1)?.tick ?? 0);
    const number = this.nextNumber;
    this.nextNumber = (number + 1) % INPUT_NUMBERS;
    this.pending.push({ tick, input, number });
    if (!this.rules.pace.realTime) this.sent.push(input);
    return packInput({ number, tick, index });
  }

  /** For when the server will include none of them. */
  dropPending(): void {
    this.sent.length = Math.max(0, this.sent.length - this.pending.length);
    this.pending = [];
  }

  /**
   * The inputs that the server lacks, going by a later connection's snapshot. Where the board moves
   * by itself there are none, as they would come too late to mean what they did.
   */
  lostBefore({ matchId, seat, inputCount }: Replica['match'], unsent: object[]): object[] {
    if (matchId !== this.match.matchId || seat !== this.match.seat) return [];
    return [...this.sent, ...unsent].slice(Math.max(0, inputCount - this.match.inputCount));
  }

  viewAt(tick: number): unknown {
    const { seat } = this.match;
    if (seat === null) return this.confirmed;
    const forecast = this.rules.forecast(this.confirmed, seat, this.tick);
    return predict(forecast, this.pending, this.tick, tick);
  }
}
