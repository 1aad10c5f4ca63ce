import type { Player } from '../../shared/match/log.ts';
import type { Connection } from './connection.ts';
import type { Peer } from './peer.ts';
import type { Room } from './room.ts';

/**
 * What a route can ask of a room for a player. The names and the answers cross processes, which
 * may be of two releases.
 */
const ROOM_REQUESTS = {
  isMember: (room: Room, playerId: string) => room.memberOf(playerId) !== undefined,
  discard: (room: Room, playerId: string) => room.discard(playerId),
  flush: (room: Room) => room.flush(),
  dropUntouched: (room: Room) => room.dropUntouched(),
  describeSavable: (room: Room, playerId: string) => room.describeSavable(playerId),
  takeCheckpoint: (room: Room, playerId: string) => room.takeCheckpoint(playerId),
  quoteChat: (room: Room, playerId: string, lineId = '') => room.quoteChat(playerId, lineId),
  expectAdmin: (room: Room, playerId: string) => room.expectAdmin(playerId),
  closeDown: (room: Room) => room.closeDown(),
};
export type RoomRequest = keyof typeof ROOM_REQUESTS;
export type Answer<Name extends RoomRequest> = Awaited<ReturnType<(typeof ROOM_REQUESTS)[Name]>>;

/** A room, in whichever process it runs. */
export interface RoomHandle {
  ask<Name extends RoomRequest>(
    request: Name,
    playerId: string,
    subject?: string,
  ): Promise<Answer<Name>>;
  /** Gives nothing if it has turned the peer away and closed it. */
  enter(player: Player, peer: Peer, wantsSeat: boolean): Connection | undefined;
}

export async function answerRequest<Name extends RoomRequest>(
  room: Room,
  request: Name,
  playerId: string,
  subject?: string,
): Promise<Answer<Name>> {
  return (await ROOM_REQUESTS[request](room, playerId, subject)) as Answer<Name>;
}
