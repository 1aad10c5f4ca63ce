import type { Player } from '../../shared/match/log.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { MAX_ROOMS_PER_HOST } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { newRoomCode } from '../random-ids.ts';
import { isOvertaken } from './attempt.ts';
import { LocalConnection } from './connection.ts';
import { parseMatchConfig } from './match-config.ts';
import { dismiss, type Peer } from './peer.ts';
import { applyPlayerEvent, type PlayerEvent } from './player-events.ts';
import { noSuchGame, answerRequest, type RoomHandle } from './room-handle.ts';
import { Room } from './room.ts';
import type { RoomServices } from './services.ts';
import { restoreRoom, type Staged } from './storage/restore.ts';
import { RoomLoader } from './storage/room-loader.ts';
import type { RoomRecord } from './storage/room-record.ts';
import { Sweeper, type Retention } from './storage/sweeper.ts';

/** Rooms that tick this late on average would suffer from any more. */
const OVERLOAD_LATENESS_MS = 100;
/** Together they outlast the lease of a process that has died. */
const REACH_TRIES = 5;

/** Every open room, by its code. */
export class Hall {
  /** Settles when every room that the last server left open is open again. */
  restored = Promise.resolve();
  isClosed = false;

  /** Oldest first. */
  private readonly rooms = new Map<string, Room>();
  private readonly sweeper: Sweeper;
  private readonly loader: RoomLoader;

  constructor(
    readonly services: RoomServices,
    private readonly maxRooms: number,
    retention: Retention,
  ) {
    this.sweeper = new Sweeper(this, retention);
    this.loader = new RoomLoader(services, (record, staged) => this.reopen(record, staged));
  }

  get openRooms(): Room[] {
    return [...this.rooms.values()];
  }

  get size(): number {
    return this.rooms.size;
  }

  get isFull(): boolean {
    return this.rooms.size >= this.maxRooms;
  }

  /** Takes up the rooms that the last server left, whose clock had reached `lastClockMs`. */
  async open(lastClockMs: number): Promise<void> {
    if (this.services.cluster) await this.services.cluster.join();
    else await this.loader.takeOver(lastClockMs);
    this.restored = this.loader.wakeAll();
    this.sweeper.start();
  }

  /** Stops every match where it stands and stores it. Says whether the store took all of it. */
  async close(): Promise<boolean> {
    this.isClosed = true;
    this.sweeper.stop();
    for (const room of this.rooms.values()) room.suspend();
    const isStored = await this.services.journal.close();
    await this.services.cluster?.leave();
    return isStored;
  }

  async create(host: Player, settings: RoomSettings): Promise<Room> {
    const lineup = parseMatchConfig(this.services.modes, settings);
    await this.services.puzzles.vet(lineup.mode, lineup.options);
    const code = await this.reserveCode();
    try {
      this.makeSpaceFor(host);
      this.requireCapacity();
    } catch (error) {
      this.services.cluster?.release(code);
      throw error;
    }
    const room = new Room(code, lineup, this.services, () => this.rooms.delete(code));
    this.rooms.set(code, room);
    room.roster.enrol(host, this.services.scheduler.now());
    room.review();
    return room;
  }

  peek(code: string): Room | undefined {
    return this.rooms.get(code);
  }

  /** Wakes a parked room if need be. Gives nothing for one that another process runs. */
  async find(code: string): Promise<Room | undefined> {
    const room = this.rooms.get(code) ?? (await this.loader.wake(code));
    if (this.isClosed) throw new Error('The server is stopping');
    return room;
  }

  /** Finds a room in whichever process it runs. */
  async reach(code: string): Promise<RoomHandle | undefined> {
    for (let tries = 0; tries < REACH_TRIES; tries++) {
      const room = await this.find(code);
      const handle = room ? this.handleOf(room) : await this.services.cluster?.reach(code);
      if (handle !== 'moving') return handle;
    }
    throw new Error('The process that runs the room does not answer');
  }

  /** Gives nothing if it has turned the peer away and closed it. */
  enter(
    room: Room | undefined,
    player: Player,
    peer: Peer,
    wantsSeat: boolean,
  ): LocalConnection | undefined {
    if (!room || room.isClosed || this.isStale(player.id, peer)) {
      peer.close(CLOSE_TRY_AGAIN);
      return undefined;
    }
    const refusal = room.refusalFor(player.id);
    if (refusal) {
      dismiss(peer, refusal);
      return undefined;
    }
    if (wantsSeat) this.spread({ kind: 'seated', playerId: player.id, code: room.code });
    return new LocalConnection(room, room.admit(player, peer, wantsSeat), peer);
  }

  /** Letting such a peer in would throw out the connection that its player is using. */
  isStale(playerId: string, { attempt }: Peer): boolean {
    return this.openRooms.some(({ roster }) =>
      isOvertaken(attempt, roster.get(playerId)?.peer?.attempt),
    );
  }

  /** Tells every room, in every process. */
  spread(news: PlayerEvent): void {
    this.hear(news);
    this.services.cluster?.announce(news);
  }

  hear(news: PlayerEvent): void {
    for (const room of this.openRooms) applyPlayerEvent(news, room);
  }

  async discard(code: string, playerId: string): Promise<void> {
    const room = await this.reach(code);
    if (!room) throw noSuchGame();
    await room.ask('discard', playerId);
  }

  private handleOf(room: Room): RoomHandle {
    return {
      ask: (request, playerId) => answerRequest(room, request, playerId),
      enter: (player, peer, wantsSeat) => this.enter(room, player, peer, wantsSeat),
    };
  }

  private async reserveCode(): Promise<string> {
    const { store, cluster } = this.services;
    let code = newRoomCode();
    while ((await store.room(code)) ?? this.rooms.has(code)) code = newRoomCode();
    if (cluster && !(await cluster.claim(code, 'new')))
      throw new Error('No lease could be had on a new room');
    return code;
  }

  private makeSpaceFor(host: Player): void {
    const hosted = this.openRooms.filter((room) => room.roster.hostId === host.id);
    if (hosted.length >= MAX_ROOMS_PER_HOST) {
      const spare = hosted.find((room) => room.isSpare);
      const limit = `You already host ${MAX_ROOMS_PER_HOST} rooms that are in use`;
      if (!spare) throw new Refusal('too_many_rooms', limit);
      spare.close();
    }
  }

  private requireCapacity(): void {
    const { journal, scheduler } = this.services;
    if (this.isClosed) throw new Refusal('server_full', 'This server is stopping');
    if (this.isFull) {
      throw new Refusal('server_full', `This server is full, at ${this.maxRooms} rooms`);
    }
    if (scheduler.latenessMs > OVERLOAD_LATENESS_MS) {
      throw new Refusal('server_full', 'This server is too busy for another room');
    }
    if (journal.fault && journal.backlog >= this.maxRooms) {
      throw new Refusal(
        'storage_down',
        'The database takes no writes, and no more games can wait for it',
      );
    }
  }

  private reopen(record: RoomRecord, staged: Staged): Room | undefined {
    if (this.isClosed) return undefined;
    const room = restoreRoom(record, staged, this.services, () => this.rooms.delete(record.code));
    this.rooms.set(room.code, room);
    room.review();
    return room;
  }
}
