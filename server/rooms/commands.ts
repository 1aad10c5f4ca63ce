import type { Game } from '../../shared/match/game.ts';
import type { ClientMessage, RoomSettings } from '../../shared/protocol/client-messages.ts';
import type { InputFrame } from '../../shared/protocol/frames.ts';
import { LEAD_MARGIN_MS } from '../../shared/protocol/limits.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { parseLineup } from './lineup.ts';
import type { LiveMatch } from './live-match.ts';
import { tell } from './peer.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';

const RESUME_COUNTDOWN_MS = 1500;
const MAX_CREDITED_ROUND_TRIP_MS = 500;

/** Does what a member asks of their room, or throws a `Refusal` and changes nothing. */
export async function obey(room: Room, member: Member, message: ClientMessage): Promise<void> {
  switch (message.type) {
    case 'ping':
      answerPing(room, member, message);
      return;
    case 'input': {
      const { inputSchema } = room.lineup.game;
      const input = parseOrRefuse(inputSchema, message.input, 'bad_input', 'input');
      play(room, member, input, message.tick);
      return;
    }
    case 'chat':
      if (!room.services.chat) throw new Refusal('chat_off', 'Chat is turned off');
      room.broadcast({ type: 'chat', player: member.player, text: message.text });
      return;
    case 'ready':
      member.ready = message.ready;
      break;
    case 'configure':
      configure(room, member, message);
      break;
    case 'start':
      await start(room, member);
      break;
    case 'restart':
      await restart(room, member, message.options);
      break;
    case 'pause':
      loneMatch(room, member).pause(message.tick);
      break;
    case 'resume':
      resume(room, member);
      break;
    case 'resign':
      currentMatch(room).resign(seatOf(room, member));
      break;
    case 'leave':
      leave(room, member);
      break;
  }
  room.review();
}

export function obeyFrame(room: Room, member: Member, { index, tick, number }: InputFrame): void {
  const input = room.lineup.game.inputs.at(index);
  if (!input) throw new Refusal('bad_input', `This game has no input number ${index}`);
  play(room, member, input, tick, number);
}

/** Inputs that are still on their way when a match ends are dropped without a word. */
function play(room: Room, member: Member, input: object, tick?: number, number?: number): void {
  const seat = seatOf(room, member);
  room.stage.current?.input(seat, input, tick, number);
}

function answerPing(
  room: Room,
  member: Member,
  { sentAt, roundTripMs }: Extract<ClientMessage, { type: 'ping' }>,
): void {
  member.roundTripMs = roundTripMs;
  const serverMs = Math.round(room.services.scheduler.now());
  if (member.peer) tell(member.peer, { type: 'pong', sentAt, serverMs });
}

function configure(room: Room, member: Member, settings: RoomSettings): void {
  requireHostBetweenMatches(room, member);
  const lineup = parseLineup(room.services.games, settings);
  if (lineup.game !== room.lineup.game) room.stage.clear();
  room.lineup = lineup;
}

async function start(room: Room, member: Member): Promise<void> {
  requireHostBetweenMatches(room, member);
  await dealAndBegin(room);
}

/** A lone player gives up the match under way, if there is one, and starts another. */
async function restart(
  room: Room,
  member: Member,
  options: RoomSettings['options'],
): Promise<void> {
  const { game } = room.lineup;
  const settings = { game: game.id, mode: game.mode, options };
  const lineup = options ? parseLineup(room.services.games, settings) : room.lineup;
  if (room.stage.isDealing) return;
  if (room.stage.current) loneMatch(room, member).resign(0);
  else requireHostBetweenMatches(room, member);
  room.stage.storeIfOver();
  room.lineup = lineup;
  await dealAndBegin(room);
}

async function dealAndBegin(room: Room): Promise<void> {
  const { lineup, roster, stage } = room;
  requireEnoughPlayers(room);
  const dealt = await stage.deal(lineup);
  if (room.isClosed) return;
  // People may have come and gone while the puzzle was being made.
  room.settleRoster();
  requireEnoughPlayers(room);
  for (const member of roster.all) member.ready = false;
  const players = roster.seats.map((member) => member.player);
  stage.begin(lineup, dealt, players, leadOf(roster.seats[0], lineup.game));
}

function resume(room: Room, member: Member): void {
  const live = loneMatch(room, member);
  const { game } = live.match;
  live.resume(game.pace.realTime ? RESUME_COUNTDOWN_MS : 0, leadOf(member, game));
}

function leave(room: Room, member: Member): void {
  const seat = room.roster.seatOf(member);
  if (seat !== null) room.stage.current?.resign(seat);
  room.release(member, new Refusal('left', 'You left the room'));
}

/** How long the bundled client needs to hear of a start and get ahead of it. */
function leadOf({ roundTripMs }: Member, { pace }: Game): number {
  if (roundTripMs === undefined) return 0;
  const delayMs = Math.min(roundTripMs, MAX_CREDITED_ROUND_TRIP_MS);
  return delayMs + LEAD_MARGIN_MS + (pace.extraLeadMs ?? 0);
}

function seatOf(room: Room, member: Member): number {
  const seat = member.wantsSeat ? room.roster.seatOf(member) : null;
  if (seat === null) throw new Refusal('not_seated', 'You are watching, not playing');
  return seat;
}

function currentMatch(room: Room): LiveMatch {
  if (!room.stage.current) throw new Refusal('no_match', 'No match is under way');
  return room.stage.current;
}

function loneMatch(room: Room, member: Member): LiveMatch {
  seatOf(room, member);
  const live = currentMatch(room);
  if (!live.isAlone) throw new Refusal('not_alone', 'Only a player alone can do that');
  return live;
}

function requireHostBetweenMatches(room: Room, member: Member): void {
  if (!room.roster.isHost(member)) throw new Refusal('not_host', 'Only the host can do that');
  if (room.stage.isBusy) throw new Refusal('match_in_progress', 'A match is under way');
}

function requireEnoughPlayers({ roster, lineup }: Room): void {
  const { min } = lineup.game.seats;
  if (roster.seats.length >= min) return;
  throw new Refusal('too_few_players', `This game needs at least ${min} seated`);
}
