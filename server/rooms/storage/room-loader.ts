import { standStill } from '../../../shared/protocol/timeline.ts';
import type { StoredRoom } from '../../store/rooms/rooms.ts';
import type { Room } from '../room.ts';
import type { RoomServices } from '../services.ts';
import { readStage, type Staged } from './restore.ts';
import { roomRecordSchema, type RoomRecord } from './room-record.ts';

/** The journal is read in so many passes, so that matches run again while later ones are read. */
const PASSES = 5;

interface Pass {
  codes: string[];
  rooms: Promise<StoredRoom[]>;
}

/**
 * Brings rooms out of the store: a parked one when it is asked for, and those that the last server
 * left open one after another, while this server already answers.
 */
export class RoomLoader {
  private readonly leftOpen = new Map<string, RoomRecord>();
  private readonly leftMatches = new Map<string, Promise<StoredRoom | undefined>>();
  private readonly waking = new Map<string, Promise<Room | undefined>>();
  private lastPass: Promise<unknown> = Promise.resolve();
  private nextPass: Pass | undefined;

  constructor(
    private readonly services: RoomServices,
    /** Gives no room once the server is stopping. */
    private readonly reopen: (record: RoomRecord, staged: Staged) => Room | undefined,
  ) {}

  /** Stops each match that was running at `lastClockMs` there, before the clock is written again. */
  async takeOver(lastClockMs: number): Promise<void> {
    const { store, journal } = this.services;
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

  async wakeAll(): Promise<void> {
    for (const code of this.leftOpen.keys()) {
      await this.wake(code).catch((error: unknown) => {
        this.services.log.error(
          { err: error },
          'A room could not be read; it will be when it is asked for',
        );
      });
    }
  }

  /** Only for a room that is not open. */
  wake(code: string): Promise<Room | undefined> {
    const waking =
      this.waking.get(code) ?? this.wakeNow(code).finally(() => this.waking.delete(code));
    this.waking.set(code, waking);
    return waking;
  }

  private readAhead(codes: string[]): void {
    const perPass = Math.ceil(codes.length / PASSES);
    let pass = Promise.resolve<StoredRoom[]>([]);
    for (let from = 0; from < codes.length; from += perPass) {
      const some = codes.slice(from, from + perPass);
      // If this fails, each room is read by itself.
      pass = pass.then(() => this.services.store.roomsByCode(some)).catch(() => []);
      for (const code of some) {
        this.leftMatches.set(
          code,
          pass.then((rooms) => rooms.find((room) => room.code === code)),
        );
      }
    }
  }

  private async wakeNow(code: string): Promise<Room | undefined> {
    const stored = await this.read(code);
    const record =
      stored &&
      (this.leftOpen.get(code) ?? this.unlessDamaged(code, () => parseRecord(stored.record)));
    const staged = record && (await readStage(record, stored, this.services));
    this.leftOpen.delete(code);
    return staged && this.unlessDamaged(code, () => this.reopen(record, staged));
  }

  private async read(code: string): Promise<StoredRoom | undefined> {
    const { store, journal, cluster } = this.services;
    if (this.leftOpen.has(code)) {
      const reading = this.leftMatches.get(code);
      this.leftMatches.delete(code);
      return (await reading) ?? store.room(code);
    }
    if (journal.isBehindOn(code) && !(await journal.flush())) {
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
      return this.services.store.roomsByCode(codes);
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
      this.services.log.error({ err: error }, 'A stored room is damaged');
      this.services.journal.deleteRoom(code);
      return undefined;
    }
  }
}

function parseRecord(text: string): RoomRecord {
  return roomRecordSchema.parse(JSON.parse(text));
}
