import type { Logger } from 'pino';
import type { Match } from '../../../shared/match/match.ts';
import { NEVER } from '../../../shared/match/time.ts';
import type { CupDocument } from '../../store/matches/cups.ts';
import type { FinishedMatch } from '../../store/matches/finish.ts';
import type { Batch } from '../../store/rooms/batch.ts';
import type { Store } from '../../store/store.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import type { RoomRecord } from './room-record.ts';

/** A failing write is tried again at doubling intervals, up to this. */
const MAX_RETRY_MS = 4000;

/** After so many failures in a row, one room's data may be the cause. */
const FAILURES_TOGETHER = 2;

type LiveRecording = Pick<Match, 'header' | 'log'>;

interface Followed {
  code: string;
  recording: LiveRecording;
  /** How many entries the store has; null until it has the header. */
  written: number | null;
  parking: boolean;
}

/**
 * Writes behind the rooms. At each interval, everything that has changed goes to the store in one
 * transaction, with the server's clock. Nothing is forgotten until that has succeeded, so a failed
 * write is simply made again.
 */
export class Journal {
  /** What the last write ran into, until one succeeds. */
  fault: string | undefined;

  /** The newest record of each open room; null for one that has closed. */
  private readonly rooms = new Map<string, RoomRecord | null>();
  private readonly changedRooms = new Set<string>();
  private readonly cups = new Map<string, CupDocument>();
  private readonly matches = new Map<string, Followed>();
  private readonly finished = new Map<FinishedMatch, { code: string; onStored(): void }>();
  /** The rooms whose writes fail while others' succeed, and when each is next tried by itself. */
  private readonly setApart = new Map<string, number>();
  private readonly alarm: Alarm;
  private failures = 0;
  private behindSinceMs = NEVER;
  private isArmed = false;
  private isClosed = false;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private nextWrite: Promise<boolean> | undefined;

  constructor(
    private readonly store: Pick<Store, 'commit'>,
    private readonly scheduler: Scheduler,
    private readonly wallClock: WallClock,
    private readonly log: Logger,
    private readonly intervalMs: number,
  ) {
    this.alarm = scheduler.alarm(() => {
      this.isArmed = false;
      void this.flush();
    });
  }

  /** For how long the store has been behind what was handed to it. */
  get delayMs(): number {
    return Math.max(0, this.scheduler.now() - this.behindSinceMs);
  }

  /** The rooms that have closed or been parked, and that only this journal still holds. */
  get backlog(): number {
    return [...this.rooms.values()].filter((record) => !record || record.parked).length;
  }

  saveRoom(record: RoomRecord): void {
    if (JSON.stringify(record) === JSON.stringify(this.rooms.get(record.code))) return;
    this.change(record.code, record);
  }

  saveCup(document: CupDocument): void {
    this.cups.set(document.cup.id, document);
    this.flushSoon();
  }

  deleteRoom(code: string): void {
    this.change(code, null);
  }

  /** Lets a read of the store see every room as it is now. Says whether it will. */
  async catchUp(): Promise<boolean> {
    return this.changedRooms.size + this.cups.size === 0 || this.flush();
  }

  isBehindOn(code: string): boolean {
    return this.changedRooms.has(code);
  }

  follow(code: string, recording: LiveRecording, origin: 'new' | 'stored'): void {
    const written = origin === 'new' ? null : recording.log.length;
    this.matches.set(recording.header.id, { code, recording, written, parking: false });
  }

  /** For a match that ends with no result. What the store has of it goes at the next sweep. */
  drop(matchId: string): void {
    this.matches.delete(matchId);
  }

  /** Folds a match's log into one row, and stops following it. */
  park(code: string, recording: LiveRecording): void {
    this.matches.set(recording.header.id, { code, recording, written: null, parking: true });
  }

  /** Resolves once the replay and its results are stored, however many tries that takes. */
  finish(code: string, match: Omit<FinishedMatch, 'finishedAt'>): Promise<void> {
    this.matches.delete(match.replay.id);
    return new Promise((resolve) => {
      this.finished.set(
        { ...match, finishedAt: this.wallClock.nowMs() },
        { code, onStored: resolve },
      );
      void this.flush();
    });
  }

  /** Drops all that waits for a room which another process has taken over. Its results are never told. */
  forget(code: string): void {
    this.rooms.delete(code);
    this.changedRooms.delete(code);
    this.setApart.delete(code);
    for (const [id, cup] of this.cups) if (cup.code === code) this.cups.delete(id);
    for (const [id, followed] of this.matches) if (followed.code === code) this.matches.delete(id);
    for (const [match, waiting] of this.finished)
      if (waiting.code === code) this.finished.delete(match);
  }

  /** Writes everything that has changed up to now. Says whether that worked, or for one room if one is named. */
  async flush(code?: string): Promise<boolean> {
    this.nextWrite ??= this.lastWrite.then(() => {
      this.nextWrite = undefined;
      return this.writeAll();
    });
    this.lastWrite = this.nextWrite;
    const isWritten = await this.nextWrite;
    return isWritten && (code === undefined ? this.setApart.size === 0 : !this.setApart.has(code));
  }

  close(): Promise<boolean> {
    this.isClosed = true;
    this.alarm.set(NEVER);
    return this.flush();
  }

  private change(code: string, record: RoomRecord | null): void {
    this.rooms.set(code, record);
    this.changedRooms.add(code);
    this.flushSoon();
  }

  private flushSoon(): void {
    if (this.isArmed || this.isClosed) return;
    this.isArmed = true;
    const retryMs = Math.min(MAX_RETRY_MS, this.intervalMs * 2 ** Math.max(0, this.failures - 1));
    this.alarm.set(this.scheduler.now() + Math.max(this.intervalMs, retryMs));
  }

  /** If the batch keeps failing though the database takes writes, each room is tried by itself. */
  private async writeAll(): Promise<boolean> {
    const nowMs = this.scheduler.now();
    // Set before the write, so that a slow disk does not stretch the interval.
    if (this.hasRunningMatch()) this.flushSoon();
    this.behindSinceMs = Math.min(this.behindSinceMs, nowMs);
    let error = await this.write((code) => !this.setApart.has(code));
    if (error && this.failures >= FAILURES_TOGETHER && !(await this.write(() => false))) {
      for (const code of this.waitingRooms()) this.setApart.set(code, nowMs);
      error = undefined;
    }
    if (error) {
      this.noteFailure(error);
      return false;
    }
    for (const [code, dueMs] of this.setApart) {
      if (dueMs > nowMs && !this.isClosed) continue;
      const own = await this.write((other) => other === code);
      if (own) this.noteFault(own);
      if (own) this.setApart.set(code, nowMs + MAX_RETRY_MS);
      else this.setApart.delete(code);
    }
    this.noteSuccess(nowMs);
    return true;
  }

  private waitingRooms(): Set<string> {
    const behind = [...this.matches.values()].filter(isBehind);
    const waiting = [...behind, ...this.finished.values(), ...this.cups.values()].map(
      ({ code }) => code,
    );
    return new Set([...this.changedRooms, ...waiting]);
  }

  /** Writes what has changed in some rooms, in one transaction. Gives the error if that fails. */
  private async write(includes: (code: string) => boolean): Promise<Error | undefined> {
    const rooms = [...this.changedRooms]
      .filter(includes)
      .map((code) => ({ code, record: this.rooms.get(code) }));
    const finished = [...this.finished].filter(([, { code }]) => includes(code));
    const behind = [...this.matches.values()].filter(
      (each) => isBehind(each) && includes(each.code),
    );
    const matches = behind.map((followed) => ({
      followed,
      from: followed.written,
      fresh: followed.recording.log.slice(followed.written ?? 0),
    }));
    const batch: Batch = {
      clockMs: this.scheduler.now(),
      savedAt: this.wallClock.nowMs(),
      rooms: rooms.flatMap(({ record }) => record ?? []),
      closedRooms: rooms.flatMap(({ code, record }) => (record ? [] : code)),
      recordings: matches.flatMap(({ followed, from, fresh }) =>
        from === null ? { header: followed.recording.header, log: fresh } : [],
      ),
      entries: matches.flatMap(({ followed, from, fresh }) =>
        from !== null
          ? { matchId: followed.recording.header.id, position: from, entries: fresh }
          : [],
      ),
      finished: finished.map(([match]) => match),
      cups: [...this.cups.values()].filter(({ code }) => includes(code)),
      roomOfMatch: new Map([
        ...matches.map(({ followed }) => [followed.recording.header.id, followed.code] as const),
        ...finished.map(([{ replay }, { code }]) => [replay.id, code] as const),
      ]),
    };
    try {
      await this.store.commit(batch);
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }

    for (const { code, record } of rooms) {
      if (this.rooms.get(code) !== record) continue;
      this.changedRooms.delete(code);
      if (!record || record.parked) this.rooms.delete(code);
    }
    for (const { followed, from, fresh } of matches) {
      followed.written = (from ?? 0) + fresh.length;
      if (followed.parking) this.matches.delete(followed.recording.header.id);
    }
    for (const written of batch.cups)
      if (this.cups.get(written.cup.id) === written) this.cups.delete(written.cup.id);
    for (const match of batch.finished) {
      this.finished.get(match)?.onStored();
      this.finished.delete(match);
    }
    return undefined;
  }

  private noteFailure(error: Error): void {
    this.noteFault(error);
    this.failures++;
    this.flushSoon();
  }

  /** A fault is logged when it begins or changes, and not at every try. */
  private noteFault(error: Error): void {
    if (error.message !== this.fault)
      this.log.error({ err: error }, 'Cannot write to the database; play goes on and results wait');
    this.fault = error.message;
  }

  private noteSuccess(startedAtMs: number): void {
    // The next write was put off for as long as a retry.
    if (this.failures > 0 && this.isArmed && !this.isClosed)
      this.alarm.set(startedAtMs + this.intervalMs);
    this.failures = 0;
    if (this.setApart.size > 0) {
      this.flushSoon();
      return;
    }
    if (this.fault)
      this.log.info({ delayMs: Math.round(this.delayMs) }, 'The database takes writes again');
    [this.fault, this.behindSinceMs] = [undefined, NEVER];
  }

  /** While a match runs, the clock alone is worth writing: it tells how far the match got. */
  private hasRunningMatch(): boolean {
    return [...this.rooms.values()].some((record) => record?.timeline?.stop === null);
  }
}

function isBehind({ recording, written }: Followed): boolean {
  return written !== recording.log.length;
}
