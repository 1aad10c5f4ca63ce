import type { Player } from '../../shared/match/log.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { describeSavable, takeCheckpoint } from './formats/named-save.ts';
import type { Peer } from './peer.ts';
import type { Room } from './room.ts';

/** One connection's stay in a room, as its socket sees it. */
export interface Connection {
  readonly player: Player;
  receive(data: string | Uint8Array): void;
  end(): void;
  cutShort(reason: Refusal): void;
}

/** Ends a lone player's unfinished match, as a resignation, so that its points stand. */
async function discard(room: Room, playerId: string): Promise<void> {
  const live = room.stage.current;
  if (!live?.isAlone || live.match.players[0].id !== playerId) throw noSuchGame();
  live.resign(0);
  room.review();
  await room.services.journal.flush();
  if (room.isSpare && !room.isClosed) room.close();
}

export function noSuchGame(): Refusal {
  return new Refusal('not_found', 'You have no unfinished game with that code');
}

/** What a route can ask of a room for a player. Answers are plain data that can cross processes. */
const ROOM_REQUESTS = {
  isMember: (room: Room, playerId: string): boolean => room.roster.get(playerId) !== undefined,
  discard,
  describeSavable,
  takeCheckpoint,
};
export type RoomRequest = keyof typeof ROOM_REQUESTS;
export type Answer<Name extends RoomRequest> = Awaited<ReturnType<(typeof ROOM_REQUESTS)[Name]>>;

/** A room, in whichever process it runs. */
export interface RoomHandle {
  ask<Name extends RoomRequest>(request: Name, playerId: string): Promise<Answer<Name>>;
  /** Gives nothing if it has turned the peer away and closed it. */
  enter(player: Player, peer: Peer, wantsSeat: boolean): Connection | undefined;
}

export async function answerRequest<Name extends RoomRequest>(
  room: Room,
  request: Name,
  playerId: string,
): Promise<Answer<Name>> {
  return (await ROOM_REQUESTS[request](room, playerId)) as Answer<Name>;
}
