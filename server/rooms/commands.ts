import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import type { InputFrame } from '../../shared/protocol/frames.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import * as host from './host-commands.ts';
import { tell } from './peer.ts';
import * as player from './play-commands.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';
import { spendStart, startOnRequest } from './start-match.ts';

/** Does what a member asks of their room, or throws a `Refusal` and changes nothing. */
export async function handleMessage(
  room: Room,
  member: Member,
  message: ClientMessage,
): Promise<void> {
  switch (message.type) {
    // The first three are frequent, and change nothing that a review would find.
    case 'ping':
      answerPing(room, member, message);
      return;
    case 'input': {
      const { inputSchema } = room.rules;
      const input = parseOrRefuse(inputSchema, message.input, 'bad_input', 'input');
      player.play(room, member, input, message.tick);
      return;
    }
    case 'chat':
      if (!room.services.chat || !room.policy.allowsChat)
        throw new Refusal('chat_off', 'Chat is turned off');
      room.broadcast({ type: 'chat', player: member.player, text: message.text });
      return;

    case 'ready':
      member.ready = message.ready;
      break;
    case 'sit':
      player.sit(room, member, message.seated);
      break;
    case 'pause':
      player.loneMatch(room, member).pause(message.tick);
      break;
    case 'resume':
      player.resume(room, member);
      break;
    case 'restart':
      await player.restart(room, member, message);
      break;
    case 'resign':
      player.resign(room, member);
      break;
    case 'leave':
      player.leave(room, member);
      break;

    case 'configure':
      host.configure(room, member, message);
      break;
    case 'policy':
      host.changePolicy(room, member, message);
      break;
    case 'addBot':
      host.addBot(room, member, message.strength);
      break;
    case 'remove':
      host.remove(room, member, message.playerId);
      break;
    case 'start':
      host.requireHostBetweenMatches(room, member);
      spendStart(room);
      await startOnRequest(room);
      break;
    case 'end':
      host.requireHost(room, member);
      player.currentMatch(room).end(room.roster.seatOf(member));
      break;
  }
  room.review();
}

export function handleFrame(room: Room, member: Member, { index, tick, number }: InputFrame): void {
  const input = room.rules.inputs.at(index);
  if (!input) throw new Refusal('bad_input', `This game has no input number ${index}`);
  player.play(room, member, input, tick, number);
}

function answerPing(
  room: Room,
  member: Member,
  { sentAt, roundTripMs }: Extract<ClientMessage, { type: 'ping' }>,
): void {
  const nowMs = room.services.scheduler.now();
  const isFirstReport = member.roundTripMs === undefined && roundTripMs !== undefined;
  member.roundTripMs = roundTripMs;
  if (member.peer) tell(member.peer, { type: 'pong', sentAt, serverMs: Math.round(nowMs) });
  // From now on the room listens for this member's silence.
  if (isFirstReport) room.review();
}
