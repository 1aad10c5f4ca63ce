import { Refusal, type ErrorCode, type Obstacle } from '../../shared/protocol/refusal.ts';
import { ROOM_ACTIONS, type RoomAction } from '../../shared/protocol/room-actions.ts';
import type { RoomState } from './room-state.ts';
import type { Member } from './people/roster.ts';

// Who may do what. One table both refuses a command and tells each client what it can offer.

type Check = (room: RoomState, member: Member, action: RoomAction) => Obstacle | undefined;

function check(
  code: ErrorCode,
  message: string,
  holds: (room: RoomState, member: Member) => boolean,
): Check {
  const obstacle = { code, message };
  return (room, member) => (holds(room, member) ? undefined : obstacle);
}

export const NOT_SEATED: Obstacle = {
  code: 'not_seated',
  message: 'You are watching, not playing',
};
const ONLY_ALONE = 'Only a player alone can do that';

const isHost = check('not_host', 'Only the host can do that', ({ roster }, member) =>
  roster.isHost(member),
);
const isSeated: Check = ({ roster }, member) =>
  roster.seatOf(member) === null ? NOT_SEATED : undefined;
const isInMatch = check(
  'not_seated',
  'You are not playing in that match',
  ({ matches }, { player }) => matches.current?.seatOf(player.id) !== null,
);
const hasMatch = check('no_match', 'No match is under way', ({ matches }) => !!matches.current);
const IN_PROGRESS: Obstacle = { code: 'match_in_progress', message: 'A match is under way' };
const isBetweenMatches: Check = ({ matches }) => (matches.current ? IN_PROGRESS : undefined);
const isSolo = check('not_alone', ONLY_ALONE, ({ matches }) => matches.current?.isSolo === true);
const formatAllows: Check = ({ next, venue }, _, action) =>
  next.format.forbids[action] ?? venue.forbids[action];

const takesBots = check(
  'no_bots',
  'This mode has no bots',
  ({ next }) => !!next.config.mode.takesBots,
);
const hasFreeSeat: Check = ({ roster, next }) => {
  const { max } = next.config.mode.rules.seats;
  if (roster.seats.length < max) return undefined;
  return { code: 'room_full', message: `All ${max} seats are taken` };
};
const takesGuests = check(
  'room_full',
  'This mode is for one player',
  ({ next }) => next.config.mode.rules.seats.max > 1,
);
const isClosedToOthers = check(
  'not_alone',
  'Only a match that a player has to themselves can be saved',
  ({ matches: { current } }) => current?.isSolo === true && !current.match.rules.join,
);

/** A match under way may be given up for a new one only if nobody but a ghost would mind. */
const nobodyMinds: Check = (room, member, action) => {
  const live = room.matches.current;
  if (!live || live.match.header.ghost) return undefined;
  return isSeated(room, member, action) ?? isSolo(room, member, action);
};

/** The first check that fails gives the refusal. */
const CHECKS: Record<RoomAction, Check[]> = {
  configure: [isHost, isBetweenMatches, formatAllows],
  policy: [isHost, formatAllows],
  addBot: [isHost, isBetweenMatches, formatAllows, takesBots, hasFreeSeat],
  remove: [isHost, formatAllows],
  start: [isHost, isBetweenMatches, formatAllows],
  end: [isHost, hasMatch, formatAllows],
  restart: [isHost, nobodyMinds, formatAllows],
  pause: [isSeated, hasMatch, isSolo, formatAllows],
  resign: [hasMatch, isSeated],
  save: [hasMatch, isInMatch, formatAllows, isClosedToOthers],
  invite: [formatAllows, takesGuests],
  moderate: [isHost, formatAllows],
  cup: [isHost, isBetweenMatches, formatAllows],
  team: [isHost, formatAllows],
  hold: [isHost, formatAllows],
  skip: [isHost, formatAllows],
  endCup: [isHost, formatAllows],
};

/** These change what is played, and so cannot come between a deal and its match. */
const NOT_WHILE_DEALING: RoomAction[] = ['configure', 'addBot', 'start', 'cup', 'skip', 'endCup'];

function obstacleTo(room: RoomState, member: Member, action: RoomAction): Obstacle | undefined {
  for (const each of CHECKS[action]) {
    const obstacle = each(room, member, action);
    if (obstacle) return obstacle;
  }
  return undefined;
}

export function allowedActions(room: RoomState, member: Member): RoomAction[] {
  return ROOM_ACTIONS.filter((action) => !obstacleTo(room, member, action));
}

export function requireAllowed(room: RoomState, member: Member, action: RoomAction): void {
  refuseIf(obstacleTo(room, member, action));
  // A deal is over in a moment, so it is not announced, and controls do not flicker for it.
  if (room.matches.isDealing && NOT_WHILE_DEALING.includes(action)) refuseIf(IN_PROGRESS);
}

export function requireMayChat({ site, policy }: RoomState, { player }: Member): void {
  if (!site.chat || !policy.allowsChat) throw new Refusal('chat_off', 'Chat is turned off');
  if (policy.mutedIds.includes(player.id)) throw new Refusal('muted', 'The host has muted you');
}

export function refuseIf(obstacle: Obstacle | undefined): void {
  if (obstacle) throw new Refusal(obstacle.code, obstacle.message);
}
