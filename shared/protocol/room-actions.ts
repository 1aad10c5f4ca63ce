/**
 * What someone in a room may be allowed to do. Most are the names of messages. `pause` covers
 * `resume` too, `team` covers `dealTeams`, and `moderate` is `rename`, `mute`, `deleteLine` and
 * `handOver`. `save` is making a named save, and `invite` says that the room takes guests.
 */
export const ROOM_ACTIONS = [
  'configure',
  'policy',
  'addBot',
  'remove',
  'start',
  'end',
  'restart',
  'pause',
  'resign',
  'save',
  'invite',
  'moderate',
  'cup',
  'team',
  'hold',
  'skip',
  'endCup',
] as const;
export type RoomAction = (typeof ROOM_ACTIONS)[number];
