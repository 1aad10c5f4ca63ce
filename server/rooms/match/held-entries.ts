import type { Entry } from '../../../shared/match/log.ts';
import { NEVER } from '../../../shared/match/time.ts';

export interface Held {
  entry: Entry;
  /** The bundled client numbers its inputs, to learn which ones an update includes. */
  number?: number;
}

/** The entries that wait for their ticks, in order of those ticks. */
export class HeldEntries {
  private readonly items: Held[] = [];

  /** A quiet input shows only when the match next moves by itself, so it can wait until then. */
  constructor(private readonly hasQuietInputs: boolean) {}

  get entries(): Entry[] {
    return this.items.map(({ entry }) => entry);
  }

  get lastTick(): number | undefined {
    return this.items.at(-1)?.entry[0];
  }

  /** The tick of the first entry that the match has to wake for. */
  get wakeTick(): number {
    return this.items.find((item) => this.wakes(item))?.entry[0] ?? NEVER;
  }

  lastTickOf(seat: number): number | undefined {
    return this.items.findLast(({ entry }) => entry[1] === seat)?.entry[0];
  }

  inputsOf(seat: number): number {
    return this.entries.filter((entry) => entry[1] === seat && typeof entry[2] === 'object').length;
  }

  /** Says whether the match has to wake for it. */
  add(item: Held): boolean {
    this.items.splice(this.countUpTo(item.entry[0]), 0, item);
    return this.wakes(item);
  }

  takeUpTo(tick: number): Held[] {
    return this.items.splice(0, this.countUpTo(tick));
  }

  private countUpTo(tick: number): number {
    return this.items.findLastIndex(({ entry }) => entry[0] <= tick) + 1;
  }

  private wakes({ entry }: Held): boolean {
    return !this.hasQuietInputs || typeof entry[2] === 'string';
  }
}
