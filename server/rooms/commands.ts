import type { Mode } from '../../shared/match/mode.ts';
import type { ClientMessage, RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { parseMatchConfig } from './match-config.ts';
import { SOLO_COUNTDOWN_MS } from './match/lifecycle.ts';
import { leadOf } from './next-match.ts';
import { refuseIf, requireAllowed } from './permissions.ts';
import type { PlayerEvent } from './people/player-events.ts';
import type { RoomState } from './room-state.ts';
import { isPerson, type Member } from './people/roster.ts';

/** A message that changes the room, as against play, chat and pings. */
export type Command = Exclude<ClientMessage, { type: 'input' | 'chat' | 'ping' }>;

export interface CommandNeeds {
  modes: Mode[];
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
  const { roster, matches, next, policy } = room;
  const { type } = command;
  const live = matches.current;
  if (type !== 'ready' && type !== 'sit' && type !== 'leave')
    requireAllowed(room, member, type === 'resume' ? 'pause' : type);

  switch (type) {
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
      if (live?.match.rules.join && !live.isOver) roster.update(member, { wantsSeat: false });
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
      if (command.listed && !room.site.publicRooms)
        throw new Refusal('listing_off', 'This server lists no rooms');
      policy.change(
        command,
        roster.all.map(({ player }) => player.id),
      );
      break;
    case 'addBot':
      roster.addBot(command.strength);
      break;
    case 'remove':
      remove(room, member, command.playerId);
      break;
    case 'end':
      live?.end(live.seatOf(member.player.id));
      break;
    case 'start':
      next.spendStart();
      return next.start();
    case 'restart':
      return restart(room, command, needs.modes);
  }
  return undefined;
}

export function leave(room: RoomState, member: Member): void {
  resign(room, member);
  room.roster.release(member, { code: 'left', message: 'You left the room' });
}

function resign({ matches: { current } }: RoomState, { player }: Member): void {
  const seat = current?.seatOf(player.id) ?? null;
  if (seat !== null) current?.resign(seat);
}

function remove({ roster, policy }: RoomState, host: Member, playerId: string): void {
  const other = roster.get(playerId);
  if (!other || other === host) throw new Refusal('not_found', 'Nobody else here has that id');
  if (isPerson(other)) policy.remove(playerId);
  roster.release(other, policy.obstacleFor(playerId));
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
