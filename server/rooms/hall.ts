import type { Player } from '../../shared/match/log.ts';
import { NEVER } from '../../shared/match/time.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { MAX_ROOMS_PER_HOST } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { StoredRoom } from '../store/rooms.ts';
import type { Store } from '../store/store.ts';
import { parseLineup } from './lineup.ts';
import type { Peer } from './peer.ts';
import { restoreRoom } from './restore.ts';
import { Room } from './room.ts';
import type { Alarm } from './scheduler.ts';
import { newRoomCode } from './secrets.ts';
import type { RoomServices } from './services.ts';
import { Visit } from './visit.ts';

const SWEEP_MS = 60_000;
export const PARKED_MS = 30 * 24 * 60 * 60_000;

/** Every open room, by its code. */
export class Hall {
  /** Oldest first. */
  private readonly rooms = new Map<string, Room>();
  private readonly sweepAlarm: Alarm;
  private isClosed = false;

  constructor(
    readonly services: RoomServices,
    private readonly store: Store,
    private readonly maxRooms: number,
  ) {
    this.sweepAlarm = services.scheduler.alarm(() => void this.sweep());
  }

  get openRooms(): Room[] {
    return [...this.rooms.values()];
  }

  get size(): number {
    return this.rooms.size;
  }

  /** Takes up the rooms that the last server left, whose clock had reached `lastClockMs`. */
  async open(lastClockMs: number): Promise<void> {
    for (const stored of await this.store.openRooms()) this.restore(stored, lastClockMs);
    this.sweepAlarm.set(this.services.scheduler.now() + SWEEP_MS);
  }

  /** Stops every match where it stands and stores it. Says whether the store took all of it. */
  close(): Promise<boolean> {
    this.isClosed = true;
    this.sweepAlarm.set(NEVER);
    for (const room of this.rooms.values()) room.suspend();
    return this.services.journal.close();
  }

  async create(host: Player, settings: RoomSettings): Promise<Room> {
    const lineup = parseLineup(this.services.games, settings);
    await this.services.puzzles.vet(lineup.game, lineup.options);
    let code = newRoomCode();
    while ((await this.store.room(code)) ?? this.rooms.has(code)) code = newRoomCode();

    this.makeSpaceFor(host);
    const room = new Room(code, lineup, this.services, () => this.rooms.delete(code));
    this.rooms.set(code, room);
    room.roster.enrol(host, this.services.scheduler.now());
    room.review();
    return room;
  }

  /** Wakes a parked room if need be. */
  async find(code: string): Promise<Room | undefined> {
    const { journal, scheduler } = this.services;
    if (this.rooms.has(code)) return this.rooms.get(code);
    if (journal.isBehindOn(code) && !(await journal.flush())) {
      throw new Error('The room is waiting to be stored');
    }
    const stored = await this.store.room(code);
    if (this.isClosed) throw new Error('The server is stopping');
    return this.rooms.get(code) ?? (stored && this.restore(stored, scheduler.now()));
  }

  /** A player is live in one room only: asking for a seat here takes them out of any other. */
  enter(room: Room, player: Player, peer: Peer, wantsSeat: boolean): Visit {
    for (const other of this.rooms.values()) {
      const member = other.roster.get(player.id);
      if (!wantsSeat || other === room || !member?.hasArrived || !member.wantsSeat) continue;
      other.release(member, new Refusal('replaced', 'You joined another room'));
    }
    return new Visit(room, room.admit(player, peer, wantsSeat), peer);
  }

  rename(player: Player): void {
    for (const room of this.rooms.values()) {
      const member = room.roster.get(player.id);
      if (!member) continue;
      member.player = player;
      room.review();
    }
  }

  /** Ends a lone player's unfinished match, as a resignation, so that its points stand. */
  async discard(code: string, playerId: string): Promise<void> {
    const room = await this.find(code);
    const live = room?.stage.current;
    if (!room || !live?.isAlone || live.match.players[0].id !== playerId) {
      throw new Refusal('not_found', 'You have no unfinished game with that code');
    }
    live.resign(0);
    room.review();
    await this.services.journal.flush();
    if (room.isSpare) room.close();
  }

  private makeSpaceFor(host: Player): void {
    const hosted = this.openRooms.filter((room) => room.roster.hostId === host.id);
    if (hosted.length >= MAX_ROOMS_PER_HOST) {
      const spare = hosted.find((room) => room.isSpare);
      const limit = `You already host ${MAX_ROOMS_PER_HOST} rooms that are in use`;
      if (!spare) throw new Refusal('too_many_rooms', limit);
      spare.close();
    }
    if (this.rooms.size >= this.maxRooms) {
      throw new Refusal('server_full', `This server is full, at ${this.maxRooms} rooms`);
    }
  }

  private restore(stored: StoredRoom, lastClockMs: number): Room | undefined {
    const { code } = stored;
    try {
      const room = restoreRoom(stored, lastClockMs, this.services, () => this.rooms.delete(code));
      this.rooms.set(code, room);
      room.review();
      return room;
    } catch (error) {
      this.services.log.error({ err: error }, 'A stored room is damaged');
      this.services.journal.deleteRoom(code);
      return undefined;
    }
  }

  private async sweep(): Promise<void> {
    const { scheduler, log } = this.services;
    this.sweepAlarm.set(scheduler.now() + SWEEP_MS);
    try {
      await this.store.pruneJournal();
      const stale = await this.store.staleSaves(this.services.date().getTime() - PARKED_MS);
      for (const { code, playerId } of stale) {
        if (!this.rooms.has(code)) await this.discard(code, playerId);
      }
    } catch (error) {
      log.error({ err: error }, 'Could not sweep the database');
    }
  }
}
