import type { Logger } from 'pino';
import { standStill } from '../../../shared/protocol/timeline.ts';
import type { StoredRoom } from '../../store/rooms/rooms.ts';
import type { Store } from '../../store/store.ts';
import type { Cluster } from '../cluster.ts';
import type { EarlierMatch } from '../match/lifecycle.ts';
import type { Journal } from './journal.ts';
import type { Reruns } from './reruns.ts';
import { roomRecordSchema, type RoomRecord } from './room-record.ts';
import { readMatch } from './stored-match.ts';

/** The journal is read in so many passes, so that matches run again while later ones are read. */
const PASSES = 5;

export interface LoaderNeeds {
  store: Pick<Store, 'openRoomRecords' | 'room' | 'roomsByCode'>;
  journal: Journal;
  reruns: Reruns;
  cluster?: Pick<Cluster, 'claim' | 'release'>;
  log: Logger;
}

interface Pass {
  codes: string[];
  rooms: Promise<StoredRoom[]>;
}

/**
 * Brings rooms out of the store: a parked one when it is asked for, and those that the last server
 * left open one after another, while this server already answers.
 */
export class RoomLoader<Room> {
  private readonly leftOpen = new Map<string, RoomRecord>();
  private readonly leftMatches = new Map<string, Promise<StoredRoom | undefined>>();
  private readonly loading = new Map<string, Promise<Room | undefined>>();
  private lastPass: Promise<unknown> = Promise.resolve();
  private nextPass: Pass | undefined;

  constructor(
    private readonly needs: LoaderNeeds,
    /** Gives no room once the server is stopping. */
    private readonly reopen: (
      record: RoomRecord,
      earlier: EarlierMatch | undefined,
    ) => Room | undefined,
  ) {}

  /** Stops each match that was running at `lastClockMs` there, before the clock is written again. */
  async takeOver(lastClockMs: number): Promise<void> {
    const { store, journal } = this.needs;
    for (const { code, record: text } of await store.openRoomRecords()) {
      const record = this.unlessDamaged(code, () => parseRecord(text));
      if (record?.timeline?.stop === null) {
        record.timeline = standStill(record.timeline, lastClockMs);
        journal.saveRoom(record);
      }
      if (record) this.leftOpen.set(code, record);
    }
    this.readAhead([...this.leftOpen.keys()]);
  }

  async loadAll(): Promise<void> {
    for (const code of this.leftOpen.keys()) {
      await this.load(code).catch((error: unknown) => {
        this.needs.log.error(
          { err: error },
          'A room could not be read; it will be when it is asked for',
        );
      });
    }
  }

  /** Only for a room that is not open. */
  load(code: string): Promise<Room | undefined> {
    const loading =
      this.loading.get(code) ?? this.loadNow(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  private readAhead(codes: string[]): void {
    const perPass = Math.ceil(codes.length / PASSES);
    let pass = Promise.resolve<StoredRoom[]>([]);
    for (let from = 0; from < codes.length; from += perPass) {
      const some = codes.slice(from, from + perPass);
      // If this fails, each room is read by itself.
      pass = pass.then(() => this.needs.store.roomsByCode(some)).catch(() => []);
      for (const code of some) {
        this.leftMatches.set(
          code,
          pass.then((rooms) => rooms.find((room) => room.code === code)),
        );
      }
    }
  }

  private async loadNow(code: string): Promise<Room | undefined> {
    const stored = await this.read(code);
    const record =
      stored &&
      (this.leftOpen.get(code) ?? this.unlessDamaged(code, () => parseRecord(stored.record)));
    if (!record) {
      this.leftOpen.delete(code);
      return undefined;
    }
    // A match that cannot be run again is dropped, and its room lives on.
    const earlier = await readMatch(record, stored, this.needs.reruns).catch((error: unknown) => {
      this.needs.log.error({ err: error, matchId: record.matchId }, 'A stored match is damaged');
      return undefined;
    });
    this.leftOpen.delete(code);
    return this.unlessDamaged(code, () => this.reopen(record, earlier));
  }

  private async read(code: string): Promise<StoredRoom | undefined> {
    const { store, journal, cluster } = this.needs;
    if (this.leftOpen.has(code)) {
      const reading = this.leftMatches.get(code);
      this.leftMatches.delete(code);
      return (await reading) ?? store.room(code);
    }
    if (journal.isBehindOn(code) && !(await journal.flush(code))) {
      throw new Error('The room is waiting to be stored');
    }
    if (cluster && !(await cluster.claim(code, 'stored'))) return undefined;
    const { codes, rooms } = (this.nextPass ??= this.planPass());
    codes.push(code);
    const stored = (await rooms).find((room) => room.code === code);
    if (!stored) cluster?.release(code);
    return stored;
  }

  /**
   * A read goes through the whole journal, and all the rooms of a process that has gone are asked
   * for at once. Those that are asked for during one pass therefore share the next.
   */
  private planPass(): Pass {
    const codes: string[] = [];
    const rooms = this.lastPass.then(() => {
      this.nextPass = undefined;
      return this.needs.store.roomsByCode(codes);
    });
    this.lastPass = rooms.then(
      () => undefined,
      () => undefined,
    );
    return { codes, rooms };
  }

  private unlessDamaged<Value>(code: string, make: () => Value): Value | undefined {
    try {
      return make();
    } catch (error) {
      this.needs.log.error({ err: error }, 'A stored room is damaged');
      this.needs.journal.deleteRoom(code);
      return undefined;
    }
  }
}

function parseRecord(text: string): RoomRecord {
  return roomRecordSchema.parse(JSON.parse(text));
}
