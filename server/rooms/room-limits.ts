import { MAX_ROOMS_PER_ADDRESS, MAX_ROOMS_PER_HOST } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { MAX_ADDRESS_MEMORY_BYTES } from '../limits/costs.ts';
import type { Room } from './room.ts';

/** Who opened a room, or took it out of the store. Its costs are theirs. */
export interface Opener {
  playerId?: string;
  address?: string;
}

/** How many rooms, and how much memory, one player and one address may hold. Empty rooms close first. */
export class RoomLimits {
  /** Oldest first. */
  private readonly openers = new Map<Room, Opener>();

  add(room: Room, opener: Opener): void {
    this.openers.set(room, opener);
  }

  remove(room: Room): void {
    this.openers.delete(room);
  }

  /**
   * A room out of the store belongs to the first who comes back to it. Nobody is kept from their
   * game, but their address's empty rooms make way for it.
   */
  adopt(room: Room, opener: Opener): void {
    const known = this.openers.get(room);
    if (!known || known.playerId !== undefined) return;
    Object.assign(known, opener);
    if (opener.address === undefined) return;
    const others = this.at(opener.address).filter((other) => other !== room);
    const tooMany = spareRooms(others, () => 1, MAX_ROOMS_PER_ADDRESS - 1);
    const tooLarge = spareRooms(others, (other) => other.memoryBytes, MAX_ADDRESS_MEMORY_BYTES);
    for (const spare of new Set([...tooMany.rooms, ...tooLarge.rooms])) spare.close();
  }

  makeSpaceFor({ playerId, address }: Opener): void {
    // A room that nobody hosts, such as one of bots alone, stays its opener's.
    const own = this.where((room, opener) => (room.hostId ?? opener.playerId) === playerId);
    const hosted = `You already host ${MAX_ROOMS_PER_HOST} rooms that are in use`;
    closeUntil(own, () => 1, MAX_ROOMS_PER_HOST - 1, hosted);
    if (address === undefined) return;
    const opened = `One address may have ${MAX_ROOMS_PER_ADDRESS} rooms in use`;
    closeUntil(this.at(address), () => 1, MAX_ROOMS_PER_ADDRESS - 1, opened);
    this.requireMemory(address);
  }

  requireMemory(address: string | undefined, spared?: Room): void {
    if (address === undefined) return;
    const message = 'The matches of your address are too large together; end some first';
    const others = this.at(address).filter((room) => room !== spared);
    closeUntil(others, (room) => room.memoryBytes, MAX_ADDRESS_MEMORY_BYTES, message);
  }

  private at(address: string): Room[] {
    return this.where((_, opener) => opener.address === address);
  }

  private where(matches: (room: Room, opener: Opener) => boolean): Room[] {
    const rooms: Room[] = [];
    for (const [room, opener] of this.openers) if (matches(room, opener)) rooms.push(room);
    return rooms;
  }
}

type Weigh = (room: Room) => number;

/** The oldest spare rooms without which the rest weigh no more than `most`, if there are enough. */
function spareRooms(all: Room[], weigh: Weigh, most: number): { rooms: Room[]; suffice: boolean } {
  let weight = all.reduce((sum, room) => sum + weigh(room), 0);
  const rooms: Room[] = [];
  for (const room of all) {
    if (weight <= most) break;
    if (!room.isSpare) continue;
    weight -= weigh(room);
    rooms.push(room);
  }
  return { rooms, suffice: weight <= most };
}

function closeUntil(all: Room[], weigh: Weigh, most: number, refusal: string): void {
  const { rooms, suffice } = spareRooms(all, weigh, most);
  if (!suffice) throw new Refusal('too_many_rooms', refusal);
  for (const room of rooms) room.close();
}
