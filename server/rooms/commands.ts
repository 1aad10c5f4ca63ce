import type { Mode } from '../../shared/match/mode.ts';
import { strengthsUpTo } from '../../shared/match/strength.ts';
import type { ClientMessage, RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { RoomAction } from '../../shared/protocol/room-actions.ts';
import { dealTeams, setUpCup, type CupNeeds } from './formats/cup/commands.ts';
import { parseMatchConfig } from './match-config.ts';
import { SOLO_COUNTDOWN_MS } from './match/lifecycle.ts';
import { changePolicy, moderate } from './moderation.ts';
import { leadOf } from './next-match.ts';
import { refuseIf, requireAllowed } from './permissions.ts';
import type { PlayerEvent } from './people/player-events.ts';
import type { RoomState } from './room-state.ts';
import type { Member } from './people/roster.ts';

/** A message that changes the room, as against play, chat and pings. */
export type Command = Exclude<ClientMessage, { type: 'input' | 'chat' | 'ping' }>;

/** What a member must be allowed, for each command that not everyone may send. */
const ACTIONS: Record<Command['type'], RoomAction | undefined> = {
  ...{ ready: undefined, sit: undefined, leave: undefined },
  ...{ resign: 'resign', pause: 'pause', resume: 'pause' },
  ...{ configure: 'configure', addBot: 'addBot', start: 'start', restart: 'restart', end: 'end' },
  ...{ policy: 'policy', remove: 'remove' },
  ...{ rename: 'moderate', mute: 'moderate', deleteLine: 'moderate', handOver: 'moderate' },
  ...{ cup: 'cup', team: 'team', dealTeams: 'team', hold: 'hold', skip: 'skip', endCup: 'endCup' },
};

export interface CommandNeeds extends CupNeeds {
  /** Tells every room, in every process. */
  publish(event: PlayerEvent): void;
}

/**
 * Does what a member asks of their room, or throws a `Refusal` and changes nothing. A command that
 * starts a match gives a promise, as the deal takes time.
 */
export function runCommand(
  room: RoomState,
  member: Member,
  command: Command,
  needs: CommandNeeds,
): Promise<void> | undefined {
  const { roster, matches, next, chat } = room;
  const [live, action] = [matches.current, ACTIONS[command.type]];
  if (action) requireAllowed(room, member, action);

  switch (command.type) {
    case 'ready':
      roster.update(member, { ready: command.ready });
      break;
    case 'sit':
      if (command.seated)
        needs.publish({ kind: 'seated', playerId: member.player.id, code: room.code });
      else resign(room, member);
      roster.update(member, { wantsSeat: command.seated });
      break;
    case 'leave':
      leave(room, member);
      break;
    case 'resign':
      resign(room, member);
      // Otherwise the player would drop straight back in.
      if (live?.match.rules.join && !live.isOver && !next.format.keepsSeats)
        roster.update(member, { wantsSeat: false });
      break;
    case 'pause':
      live?.pause(command.tick);
      break;
    case 'resume':
      live?.resume(
        live.match.rules.pace.realTime ? SOLO_COUNTDOWN_MS : 0,
        leadOf(member, live.match.rules),
      );
      break;

    case 'configure':
      next.configure(parseMatchConfig(needs.modes, command));
      break;
    case 'policy':
      changePolicy(room, command);
      break;
    case 'addBot':
      if (!strengthsUpTo(next.config.mode.strongestBot).includes(command.strength))
        throw new Refusal('no_bots', `This mode has no ${command.strength} bot`);
      roster.addBot(command.strength);
      break;
    case 'remove':
    case 'rename':
    case 'mute':
    case 'handOver':
      moderate(room, command);
      break;
    case 'deleteLine':
      chat.delete(command.id);
      break;
    case 'end':
      live?.end(live.seatOf(member.player.id));
      break;
    case 'start':
      next.spendStart();
      return next.start();
    case 'restart':
      return restart(room, command, needs.modes);

    case 'cup':
      return setUpCup(room, command, needs);
    case 'dealTeams':
      return dealTeams(room, needs);
    case 'team':
    case 'hold':
      next.tellFormat(command);
      break;
    case 'skip':
      next.tellFormat(command);
      // A round that gives no points moves no rating either.
      live?.match.players.forEach((_, seat) => live.attendance.withdraw(seat));
      live?.end();
      break;
    case 'endCup':
      next.tellFormat(command);
      live?.end(live.seatOf(member.player.id));
      break;
  }
  return undefined;
}

export function leave(room: RoomState, member: Member): void {
  resign(room, member);
  room.roster.giveUpRole(member.player.id);
  room.roster.release(member, { code: 'left', message: 'You left the room' });
}

function resign({ matches: { current } }: RoomState, { player }: Member): void {
  const seat = current?.seatOf(player.id) ?? null;
  if (seat !== null) current?.resign(seat);
}

/** Starts a match, and gives up the one under way for it. */
function restart(
  { matches, next }: RoomState,
  { mode, options }: Partial<RoomSettings>,
  modes: Mode[],
): Promise<void> | undefined {
  const { game, name } = next.config.mode;
  if (mode ?? options) refuseIf(next.format.forbids.configure);
  const settings = { game, mode: mode ?? name, options };
  const config = (mode ?? options) ? parseMatchConfig(modes, settings) : next.config;
  if (matches.isDealing) return undefined;
  next.spendStart();
  return next.start(config);
}
