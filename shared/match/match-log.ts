import type { Entry } from './log.ts';

/** More than any mode has, which a test checks. */
const SEATS = 64;

/**
 * The entries of a running match. Nearly all are inputs, and the same few again and again, so an
 * input is kept as one number and a reference, in place of a list of its own.
 */
export class MatchLog implements Iterable<Entry> {
  /** Each entry's tick and seat. */
  private readonly stamps: number[] = [];
  /** An input, or for an event its whole entry. */
  private readonly contents: (object | Entry)[] = [];

  get length(): number {
    return this.stamps.length;
  }

  /** 0 while it is empty. */
  get lastTick(): number {
    return Math.floor((this.stamps.at(-1) ?? 0) / SEATS);
  }

  push(entry: Entry): void {
    this.stamps.push(entry[0] * SEATS + (entry[1] ?? 0));
    this.contents.push(typeof entry[2] === 'object' ? entry[2] : entry);
  }

  /** As a list's `slice`. */
  slice(from = 0, to?: number): Entry[] {
    const stamps = this.stamps.slice(from, to);
    return this.contents
      .slice(from, to)
      .map((content, index) =>
        isEvent(content)
          ? content
          : [Math.floor(stamps[index] / SEATS), stamps[index] % SEATS, content],
      );
  }

  [Symbol.iterator](): Iterator<Entry> {
    return this.slice().values();
  }
}

function isEvent(content: object | Entry): content is Entry {
  return Array.isArray(content);
}
