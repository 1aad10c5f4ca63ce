import { isDeepStrictEqual } from 'node:util';

const idsOf = (seats) => seats.map(({ player }) => player.id);
/** A result is sent under the names that people had in the room at that moment. */
const withoutNames = (result) =>
  result && {
    ...result,
    standings: result.standings.map((row) => ({ ...row, player: row.player.id })),
  };

/** What a player's page should believe, taken from the room and not from what it has sent. */
export function truthFor({ state: { roster, matches } }, playerId) {
  const member = roster.get(playerId);
  const truth = {
    seats: idsOf(roster.seats),
    you: roster.seatOf(member),
    host: roster.hostId,
    status: matches.live?.status ?? null,
    // The result of a match that was given up for a new one is not announced.
    ...(!matches.isDealing && { result: withoutNames(matches.result) }),
  };
  if (!matches.live) return truth;
  const { rules, state, players, header } = matches.live.match;
  const own = players.findIndex(({ id }) => id === playerId);
  const seat = member.wantsSeat && own !== -1 ? own : null;
  return { ...truth, matchId: header.id, seat, players, view: rules.view(state, seat) };
}

export function differenceFrom(truth, { room, replica, result }) {
  const belief = {
    ...replica?.match,
    seats: idsOf(room.seats),
    you: room.you,
    host: room.hostId,
    status: room.match,
    result: withoutNames(result),
    view: replica?.confirmed,
  };
  for (const [name, value] of Object.entries(truth)) {
    const [believed, real] = [belief[name], value].map((side) => JSON.stringify(side));
    // The text is quicker to compare, but its keys may be in another order.
    if (believed !== real && !isDeepStrictEqual(belief[name], value))
      return `${name} ${believed}, not ${real}`;
  }
  return undefined;
}
