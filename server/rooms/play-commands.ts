import { ticksToMs } from '../../shared/match/time.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { requireOrdinary } from './formats/daily.ts';
import { requireHostBetweenMatches } from './host-commands.ts';
import { noteLateInput } from './lag.ts';
import { parseMatchConfig } from './match-config.ts';
import type { LiveMatch } from './match/live-match.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';
import { leadOf, spendStart, startOnRequest } from './start-match.ts';

const RESUME_COUNTDOWN_MS = 1500;

/** Inputs that are still on their way when a match ends are dropped without a word. */
export function play(
  room: Room,
  member: Member,
  input: object,
  tick?: number,
  number?: number,
): void {
  const seat = requireSeat(room, member);
  const live = room.stage.current;
  if (live && tick !== undefined) {
    noteLateInput(member, ticksToMs(live.currentTick - tick), room.services.scheduler.now());
  }
  live?.input(seat, input, tick, number);
}

export function resume(room: Room, member: Member): void {
  const live = loneMatch(room, member);
  const { rules } = live.match;
  live.resume(rules.pace.realTime ? RESUME_COUNTDOWN_MS : 0, leadOf(member, rules));
}

/** Starts a match, for the host. Someone alone, or with a ghost, may give up the one under way for it. */
export async function restart(
  room: Room,
  member: Member,
  { mode, options }: Partial<RoomSettings>,
): Promise<void> {
  const current = room.lineup.mode;
  if (mode ?? options) requireOrdinary(room);
  const settings = { game: current.game, mode: mode ?? current.name, options };
  const lineup = (mode ?? options) ? parseMatchConfig(room.services.modes, settings) : room.lineup;
  if (room.stage.isDealing) return;
  const live = room.roster.isHost(member) ? room.stage.current : undefined;
  if (!live) requireHostBetweenMatches(room, member);
  else if (!live.match.header.ghost) loneMatch(room, member);
  spendStart(room);
  if (live?.match.header.ghost) live.end();
  else live?.resign(0);
  room.stage.storeIfOver();
  room.lineup = lineup;
  await startOnRequest(room);
}

export function resign(room: Room, member: Member): void {
  const live = currentMatch(room);
  live.resign(requireSeat(room, member));
  // Otherwise the player would drop straight back in.
  if (live.match.rules.join && !live.isOver) member.wantsSeat = false;
}

/** Standing up in the middle of a match resigns it. */
export function sit(room: Room, member: Member, seated: boolean): void {
  if (seated) room.services.spread({ kind: 'seated', playerId: member.player.id, code: room.code });
  else resignIfPlaying(room, member);
  member.wantsSeat = seated;
}

export function leave(room: Room, member: Member): void {
  resignIfPlaying(room, member);
  room.release(member, new Refusal('left', 'You left the room'));
}

export function currentMatch(room: Room): LiveMatch {
  if (!room.stage.current) throw new Refusal('no_match', 'No match is under way');
  return room.stage.current;
}

export function loneMatch(room: Room, member: Member): LiveMatch {
  requireSeat(room, member);
  const live = currentMatch(room);
  if (!live.isAlone) throw new Refusal('not_alone', 'Only a player alone can do that');
  return live;
}

function resignIfPlaying(room: Room, member: Member): void {
  const seat = room.roster.seatOf(member);
  if (seat !== null) room.stage.current?.resign(seat);
}

function requireSeat(room: Room, member: Member): number {
  const seat = room.roster.occupiedSeatOf(member);
  if (seat === null) throw new Refusal('not_seated', 'You are watching, not playing');
  return seat;
}
