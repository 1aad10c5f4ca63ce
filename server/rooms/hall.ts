import type { Player } from '../../shared/match/log.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import type { Quotas } from '../limits/quotas.ts';
import { newRoomCode } from '../random-ids.ts';
import type { Store } from '../store/store.ts';
import type { Cluster, Load } from './cluster.ts';
import { LocalConnection } from './connection.ts';
import type { Creator, Opening } from './formats/format.ts';
import { parseFormatFields } from './formats/record.ts';
import { restoreFormat } from './formats/registry.ts';
import { STANDARD } from './formats/standard.ts';
import type { Listing } from './listing.ts';
import { parseMatchConfig } from './match-config.ts';
import type { EarlierMatch } from './match/lifecycle.ts';
import type { WorkersFor } from './match/workers.ts';
import { dismiss, isOvertaken, type Peer } from './peer.ts';
import type { PlayerEvent } from './people/player-events.ts';
import { venueOf } from './people/venue.ts';
import { answerRequest, type RoomHandle } from './room-handle.ts';
import { RoomLimits, type Opener } from './room-limits.ts';
import { Room, type RoomNeeds, type RoomPlan } from './room.ts';
import { noSuchGame } from './solo-game.ts';
import { RoomLoader, type LoaderNeeds } from './storage/room-loader.ts';
import type { RoomRecord } from './storage/room-record.ts';

/** Rooms that tick this late on average would suffer from any more. */
const OVERLOAD_LATENESS_MS = 100;
/** Together they outlast the lease of a process that has died. */
const REACH_TRIES = 5;

/** What the hall gives each room for itself. */
type PerRoom = 'publish' | 'quota' | 'requireMemory' | keyof ReturnType<WorkersFor>;

export interface HallNeeds extends Omit<RoomNeeds, PerRoom>, Omit<LoaderNeeds, 'journal'> {
  workersFor: WorkersFor;
  quotas: Quotas;
  store: Store;
  cluster?: Cluster;
  maxRooms: number;
}

/** Every open room of this process, by its code. */
export class Hall {
  /** Oldest first. */
  private readonly rooms = new Map<string, Room>();
  private readonly limits = new RoomLimits();
  private readonly loader: RoomLoader<Room>;
  private closed = false;

  constructor(private readonly needs: HallNeeds) {
    this.loader = new RoomLoader(needs, (record, earlier) => this.reopen(record, earlier));
  }

  get openRooms(): Room[] {
    return [...this.rooms.values()];
  }

  get size(): number {
    return this.rooms.size;
  }

  get ownLoad(): Load {
    const players = this.openRooms.reduce((sum, room) => sum + room.connections, 0);
    return { players, rooms: this.size, latenessMs: this.needs.scheduler.latenessMs };
  }

  /** That of each process. */
  get loads(): Load[] {
    return [this.ownLoad, ...(this.needs.cluster?.loads ?? [])];
  }

  get isFull(): boolean {
    return this.rooms.size >= this.needs.maxRooms;
  }

  get isClosed(): boolean {
    return this.closed;
  }

  get ownListings(): Listing[] {
    return this.openRooms.flatMap(({ listing }) => listing ?? []);
  }

  /** The listed rooms of every process. */
  get listings(): Listing[] {
    return [...this.ownListings, ...(this.needs.cluster?.listings ?? [])];
  }

  /** Takes up the rooms that the last server left, whose clock had reached `lastClockMs`. */
  async open(lastClockMs: number): Promise<void> {
    if (this.needs.cluster) await this.needs.cluster.join();
    else await this.loader.takeOver(lastClockMs);
  }

  /** Settles when every room that the last server left open is open again. */
  restoreAll(): Promise<void> {
    return this.loader.loadAll();
  }

  /** Stops every match where it stands and stores it. Says whether the store took all of it. */
  async close(): Promise<boolean> {
    this.closed = true;
    for (const room of this.rooms.values()) room.suspend();
    const isStored = await this.needs.journal.close();
    await this.needs.cluster?.leave();
    return isStored;
  }

  async create(
    { player: host, address, venue }: Creator,
    settings: RoomSettings,
    opening: Opening = { format: STANDARD },
  ): Promise<Room> {
    const { modes, workersFor, cluster } = this.needs;
    const config = parseMatchConfig(modes, settings);
    const opener = { playerId: host.id, address };
    const { puzzles } = workersFor(() => ({ address, key: host.id }));
    await puzzles.vet(config.mode, config.options);
    const code = await this.reserveCode();
    try {
      this.limits.makeSpaceFor(opener);
      this.requireCapacity();
    } catch (error) {
      cluster?.release(code);
      throw error;
    }
    const room = this.add(code, { config, format: opening.format, venue: venueOf(venue) }, opener);
    room.open(host, opening);
    if (room.listing) cluster?.shareListings();
    return room;
  }

  peek(code: string): Room | undefined {
    return this.rooms.get(code);
  }

  /** Loads a parked room if need be. Gives nothing for one that another process runs. */
  async find(code: string): Promise<Room | undefined> {
    const room = this.rooms.get(code) ?? (await this.loader.load(code));
    if (this.closed) throw new Error('The server is stopping');
    return room;
  }

  /** Finds a room in whichever process it runs. */
  async reach(code: string): Promise<RoomHandle | undefined> {
    for (let tries = 0; tries < REACH_TRIES; tries++) {
      const room = await this.find(code);
      const handle = room ? this.handleOf(room) : await this.needs.cluster?.reach(code);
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
    const obstacle = room.obstacleFor(player.id, peer);
    if (obstacle) {
      dismiss(peer, obstacle);
      return undefined;
    }
    this.limits.adopt(room, { playerId: player.id, address: peer.address });
    if (wantsSeat) this.publish({ kind: 'seated', playerId: player.id, code: room.code });
    return new LocalConnection(room, room.connect(player, peer, wantsSeat), peer, this.needs);
  }

  /** Letting such a peer in would throw out the connection that its player is using. */
  isStale(playerId: string, peer: Peer): boolean {
    return this.openRooms.some((room) => {
      const other = room.memberOf(playerId)?.peer;
      return other !== undefined && isOvertaken(peer, other);
    });
  }

  /** Tells every room, in every process. */
  publish(event: PlayerEvent): void {
    this.apply(event);
    this.needs.cluster?.publish(event);
  }

  /** Tells the rooms of this process. */
  apply(event: PlayerEvent): void {
    for (const room of this.openRooms) room.apply(event);
  }

  async discard(code: string, playerId: string): Promise<void> {
    const room = await this.reach(code);
    if (!room) throw noSuchGame();
    await room.ask('discard', playerId);
  }

  private handleOf(room: Room): RoomHandle {
    return {
      ask: (...question) => answerRequest(room, ...question),
      enter: (player, peer, wantsSeat) => this.enter(room, player, peer, wantsSeat),
    };
  }

  private async reserveCode(): Promise<string> {
    const { store, cluster } = this.needs;
    let code = newRoomCode();
    while ((await store.room(code)) ?? this.rooms.has(code)) code = newRoomCode();
    if (cluster && !(await cluster.claim(code, 'new')))
      throw new Error('No lease could be had on a new room');
    return code;
  }

  private requireCapacity(): void {
    const { journal, scheduler, maxRooms } = this.needs;
    if (this.closed) throw new Refusal('server_full', 'This server is stopping');
    if (this.isFull) throw new Refusal('server_full', `This server is full, at ${maxRooms} rooms`);
    if (scheduler.latenessMs > OVERLOAD_LATENESS_MS) {
      throw new Refusal('server_full', 'This server is too busy for another room');
    }
    if (journal.fault && journal.backlog >= maxRooms) {
      throw new Refusal(
        'storage_down',
        'The database takes no writes, and no more games can wait for it',
      );
    }
  }

  private reopen(record: RoomRecord, earlier: EarlierMatch | undefined): Room | undefined {
    if (this.closed) return undefined;
    const { modes, scheduler } = this.needs;
    const format = restoreFormat(parseFormatFields(record), scheduler.now());
    const plan = { config: parseMatchConfig(modes, record), format, venue: venueOf(record.venue) };
    const room = this.add(record.code, plan, {});
    room.restore(record, earlier);
    return room;
  }

  private add(code: string, plan: RoomPlan, opener: Opener): Room {
    const needs: RoomNeeds = {
      ...this.needs,
      ...this.needs.workersFor(() => ({ address: opener.address, key: code })),
      quota: this.needs.quotas.ofRoom(() => opener.address),
      requireMemory: () => this.limits.requireMemory(opener.address, room),
      publish: (event) => this.publish(event),
    };
    const room: Room = new Room(code, plan, needs, () => {
      this.rooms.delete(code);
      this.limits.remove(room);
    });
    this.rooms.set(code, room);
    this.limits.add(room, opener);
    return room;
  }
}
