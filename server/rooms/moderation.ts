import type { ClientMessage, PolicyChange } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { isPerson } from './people/roster.ts';
import type { RoomState } from './room-state.ts';

// What a host does about the people in their room, between matches or in one.

export function changePolicy(
  { site, venue, roster, names, policy }: RoomState,
  change: PolicyChange,
): void {
  if (change.listed && !site.publicRooms)
    throw new Refusal('listing_off', 'This server lists no rooms');
  if (change.listed && !venue.canBeListed)
    throw new Refusal('listing_off', "A club's room is not listed");
  const insiders = [...roster.all.map(({ player }) => player.id), roster.awayHostId ?? []].flat();
  policy.change(change, insiders);
  names.allowOnlyGenerated(change.generatedNames ?? names.generatedOnly);
}

type Measure = Extract<ClientMessage, { type: 'remove' | 'rename' | 'mute' | 'handOver' }>;

/** It may concern someone who has gone, and whose name or lines are still shown. */
export function moderate(room: RoomState, measure: Measure): void {
  const { roster, names, policy } = room;
  const { playerId } = measure;
  const member = roster.get(playerId);
  const isOwn = playerId === roster.hostId && measure.type !== 'rename';
  if (!names.has(playerId) || isOwn) throw new Refusal('not_found', 'Nobody else here has that id');
  if (playerId === roster.awayHostId)
    throw new Refusal('not_host', 'You are host only until that player returns');
  switch (measure.type) {
    case 'rename':
      names.give(playerId, measure.name);
      break;
    case 'mute':
      policy.mute(playerId, measure.muted);
      break;
    case 'handOver':
      if (!member?.peer)
        throw new Refusal('not_found', 'Only someone who is connected can be host');
      if (room.venue.isStaff?.(member.peer) === false)
        throw new Refusal('not_owner', "Only the club's owner or a helper can be host");
      roster.handOver(member);
      break;
    case 'remove':
      remove(room, playerId);
  }
}

function remove(room: RoomState, playerId: string): void {
  const { venue, roster, names, chat, policy, matches, next } = room;
  const [member, live] = [roster.get(playerId), matches.current];
  if (member?.peer && venue.isStaff?.(member.peer))
    throw new Refusal('not_owner', "A club's owner and helpers cannot be removed from its room");
  const seat = live?.seatOf(playerId) ?? null;
  if (live?.isPlaying(seat)) {
    // Otherwise a host could win a rated match by removing the rival.
    live.attendance.withdraw(seat);
    live.resign(seat);
  }
  if (!member || isPerson(member)) {
    policy.remove(playerId);
    chat.deleteAllOf(playerId);
    names.erase(playerId);
  }
  if (member) roster.release(member, policy.obstacleFor(playerId));
  next.tellFormat({ type: 'removed', playerId });
}
