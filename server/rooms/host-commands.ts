import type { Strength } from '../../shared/match/strength.ts';
import { NEVER } from '../../shared/match/time.ts';
import type { PolicyChange, RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { requireOrdinary } from './formats/daily.ts';
import { parseMatchConfig } from './match-config.ts';
import type { Room } from './room.ts';
import { isBot, type Member } from './roster.ts';

export function requireHost(room: Room, member: Member): void {
  if (!room.roster.isHost(member)) throw new Refusal('not_host', 'Only the host can do that');
}

export function requireHostBetweenMatches(room: Room, member: Member): void {
  requireHost(room, member);
  if (room.stage.isBusy) throw new Refusal('match_in_progress', 'A match is under way');
}

export function configure(room: Room, member: Member, settings: RoomSettings): void {
  requireHostBetweenMatches(room, member);
  requireOrdinary(room);
  const lineup = parseMatchConfig(room.services.modes, settings);
  if (lineup.mode !== room.lineup.mode) {
    room.stage.clear();
    room.startsAtMs = NEVER;
  }
  room.lineup = lineup;
}

export function changePolicy(room: Room, member: Member, change: PolicyChange): void {
  requireHost(room, member);
  requireOrdinary(room);
  if (change.listed && !room.services.publicRooms) {
    throw new Refusal('listing_off', 'This server lists no rooms');
  }
  room.policy.change(
    change,
    room.roster.all.map(({ player }) => player.id),
  );
}

export function addBot(room: Room, member: Member, strength: Strength): void {
  requireHostBetweenMatches(room, member);
  requireOrdinary(room);
  const { takesBots, rules } = room.lineup.mode;
  const { seats } = rules;
  if (!takesBots) throw new Refusal('no_bots', 'This mode has no bots');
  if (room.roster.seats.length >= seats.max)
    throw new Refusal('room_full', `All ${seats.max} seats are taken`);
  room.roster.addBot(strength, room.services.scheduler.now());
}

export function remove(room: Room, member: Member, playerId: string): void {
  requireHostBetweenMatches(room, member);
  requireOrdinary(room);
  const other = room.roster.get(playerId);
  if (!other || other === member) throw new Refusal('not_found', 'Nobody else here has that id');
  if (!isBot(other)) room.policy.remove(playerId);
  room.release(other, room.policy.refusalFor(playerId));
}
