import type { Batch } from '../store/rooms/batch.ts';
import type { Listing } from './listing.ts';
import type { PlayerEvent } from './people/player-events.ts';
import type { RoomHandle } from './room-handle.ts';

export interface Load {
  /** People connected to a room, watchers included. */
  players: number;
  rooms: number;
  latenessMs: number;
}

/** The other processes, as a hall sees them. A server on its own has none. */
export interface Cluster {
  /** The listed rooms of the others. */
  readonly listings: Listing[];
  readonly loads: Load[];
  /** True in one process at a time, for the chores that are the whole database's. */
  readonly isLeader: boolean;
  /** What keeps this process from the others, if anything does. */
  readonly trouble: string | undefined;

  join(): Promise<void>;
  /** Frees this process's rooms for the others to take. */
  leave(): Promise<void>;
  /** Writes only what is still this process's, and takes the other rooms out of the hall. */
  commit(batch: Batch): Promise<void>;
  /** Says whether the room is now this process's to run. */
  claim(code: string, origin: 'new' | 'stored'): Promise<boolean>;
  release(code: string): void;
  /** A room that another process runs. It is `moving` while its owner is changing or silent. */
  reach(code: string): Promise<RoomHandle | 'moving' | undefined>;
  publish(event: PlayerEvent): void;
  /** Listings go out every second anyway. */
  shareListings(): void;
}
