import type { RoomState } from './room-state.ts';

// What follows from any change in a room: for its tally, its format, its seats and its names.

export function countResult({ roster, matches, tally, next }: RoomState): void {
  const { result, live } = matches;
  if (!result || tally.hasCounted(result)) return;
  tally.count(result, live?.match.rules ?? next.config.mode.rules);
  if (!next.format.keepsSeats) roster.takeTurns(next.config.mode);
  next.tellFormat({ type: 'result', result });
}

export function seatEveryone(room: RoomState): void {
  const { roster, names, matches, next } = room;
  const live = matches.current;
  if (live?.match.rules.join && !next.format.keepsSeats)
    for (const { player, wantsSeat } of roster.connected) if (wantsSeat) live.dropIn(player);
  roster.settle(next.config.mode, live?.match.players);

  if (next.format.cup) {
    next.tellFormat({ type: 'roster', players: roster.contenders.map(({ player }) => player) });
    // A cup's bots wait out a round that has none.
    for (const { id, isBot } of next.format.cup.sheet.entrants)
      if (isBot) roster.expect(names.shown(id));
  }
  forgetNames(room);
}

/** A name is kept for as long as anything in the room shows it. */
function forgetNames({ roster, names, chat, matches, next }: RoomState): void {
  const shown = new Set([
    ...chat.authorIds,
    ...(next.format.cup?.sheet.entrants ?? []).map(({ id }) => id),
    ...(matches.result?.standings ?? []).map(({ player }) => player.id),
  ]);
  names.keepOnly((id) => roster.get(id) !== undefined || shown.has(id));
  chat.followNames();
}
