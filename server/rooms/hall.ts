import type { Player } from '../../shared/match/log.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { MAX_ROOMS_PER_HOST } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { isOvertaken, type Attempt } from './attempt.ts';
import { parseLineup } from './lineup.ts';
import type { Peer } from './peer.ts';
import { leave } from './play-commands.ts';
import { restoreRoom, type Staged } from './restore.ts';
import type { RoomRecord } from './room-record.ts';
import { Room } from './room.ts';
import { newRoomCode } from './secrets.ts';
import type { RoomServices } from './services.ts';
import { Sweeper, type Retention } from './sweeper.ts';
import { Visit } from './visit.ts';
import { Waker } from './waker.ts';

/** Rooms that tick this late on average would suffer from any more. */
const OVERLOAD_LATENESS_MS = 100;

/** Every open room, by its code. */
export class Hall {
  /** Settles when every room that the last server left open is open again. */
  restored = Promise.resolve();
  isClosed = false;

  /** Oldest first. */
  private readonly rooms = new Map<string, Room>();
  private readonly sweeper: Sweeper;
  private readonly waker: Waker;

  constructor(
    readonly services: RoomServices,
    private readonly maxRooms: number,
    retention: Retention,
  ) {
    this.sweeper = new Sweeper(this, retention);
    this.waker = new Waker(services, (record, staged) => this.reopen(record, staged));
  }

  get openRooms(): Room[] {
    return [...this.rooms.values()];
  }

  get size(): number {
    return this.rooms.size;
  }

  /** Takes up the rooms that the last server left, whose clock had reached `lastClockMs`. */
  async open(lastClockMs: number): Promise<void> {
    await this.waker.takeOver(lastClockMs);
    this.restored = this.waker.wakeAll();
    this.sweeper.start();
  }

  /** Stops every match where it stands and stores it. Says whether the store took all of it. */
  close(): Promise<boolean> {
    this.isClosed = true;
    this.sweeper.stop();
    for (const room of this.rooms.values()) room.suspend();
    return this.services.journal.close();
  }

  async create(host: Player, settings: RoomSettings): Promise<Room> {
    const lineup = parseLineup(this.services.games, settings);
    await this.services.puzzles.vet(lineup.game, lineup.options);
    let code = newRoomCode();
    while ((await this.services.store.room(code)) ?? this.rooms.has(code)) code = newRoomCode();

    if (this.isClosed) throw new Error('The server is stopping');
    this.makeSpaceFor(host);
    this.requireCapacity();
    const room = new Room(code, lineup, this.services, () => this.rooms.delete(code));
    this.rooms.set(code, room);
    room.roster.enrol(host, this.services.scheduler.now());
    room.review();
    return room;
  }

  /** Wakes a parked room if need be. */
  async find(code: string): Promise<Room | undefined> {
    const room = this.rooms.get(code) ?? (await this.waker.wake(code));
    if (this.isClosed) throw new Error('The server is stopping');
    return room;
  }

  /** Letting such an attempt in would throw out the connection that its player is using. */
  isStale(playerId: string, attempt: Attempt | undefined): boolean {
    return this.openRooms.some(({ roster }) =>
      isOvertaken(attempt, roster.get(playerId)?.peer?.attempt),
    );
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

  /** Takes a player out of every room, as if they had left it. */
  expel(playerId: string): void {
    for (const room of this.openRooms) {
      const member = room.roster.get(playerId);
      if (member) leave(room, member);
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
  }

  private requireCapacity(): void {
    const { journal, scheduler } = this.services;
    if (this.rooms.size >= this.maxRooms) {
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
