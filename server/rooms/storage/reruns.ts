import { setImmediate } from 'node:timers/promises';
import * as z from 'zod/mini';
import { Match } from '../../../shared/match/match.ts';
import { parseHeader } from '../../../shared/match/replay.ts';
import type { Mode } from '../../../shared/match/mode.ts';
import type { Rules } from '../../../shared/match/rules.ts';
import { EntryReader } from './entry-reader.ts';

/** A few milliseconds' work. */
const SLICE_ENTRIES = 1000;
/** What setting a match up costs, in entries. */
const START_ENTRIES = 100;

const listSchema = z.custom<unknown[]>(Array.isArray);

/** As the store gives it. The log comes in pieces, so that it is parsed as it is run. */
type ReadRecording = () => { header: unknown; log: Iterable<unknown[]> };

export function* parseLists(slices: string[]): Generator<unknown[]> {
  for (const slice of slices) yield listSchema.parse(JSON.parse(slice));
}

/**
 * Runs stored matches again, one at a time and in slices, so that the matches that are being played
 * keep time. Their state must end up on the ticking thread, which rules out a worker.
 */
export class Reruns {
  private readonly readers = new Map<string, EntryReader>();
  private last: Promise<unknown> = Promise.resolve();
  private entriesSinceBreak = 0;

  constructor(private readonly modes: Mode[]) {}

  run(read: ReadRecording): Promise<Match> {
    const running = this.last.then(() => this.runNow(read));
    this.last = running.catch(() => undefined);
    return running;
  }

  private async runNow(read: ReadRecording): Promise<Match> {
    await this.spend(START_ENTRIES);
    const stored = read();
    const { rules, header } = parseHeader(this.modes, stored.header);
    const [match, reader] = [
      new Match(rules, header),
      this.readerFor(rules, header.players.length),
    ];
    for (const values of stored.log) {
      for (const value of values) {
        const entry = reader.read(value);
        if (!entry || entry[0] <= match.tick) {
          throw new Error(`${JSON.stringify(value)} is no entry to follow tick ${match.tick}`);
        }
        match.append(entry);
        if (++this.entriesSinceBreak >= SLICE_ENTRIES) await this.spend(0);
      }
    }
    return match;
  }

  private readerFor(rules: Rules, seats: number): EntryReader {
    const key = `${rules.game} ${rules.mode} ${rules.version} ${seats}`;
    const reader = this.readers.get(key) ?? new EntryReader(rules, seats);
    this.readers.set(key, reader);
    return reader;
  }

  private async spend(entries: number): Promise<void> {
    this.entriesSinceBreak += entries;
    if (this.entriesSinceBreak < SLICE_ENTRIES) return;
    this.entriesSinceBreak = 0;
    await setImmediate();
  }
}
