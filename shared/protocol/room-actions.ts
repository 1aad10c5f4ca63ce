/**
 * What someone in a room may be allowed to do. Most are the names of messages. `pause` covers
 * `resume` too, `save` is making a named save, and `invite` says that the room takes guests.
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
] as const;
export type RoomAction = (typeof ROOM_ACTIONS)[number];
