import { newId } from '../../../server/random-ids.ts';

export function batchOf(parts) {
  const nothing = {
    rooms: [],
    closedRooms: [],
    recordings: [],
    entries: [],
    finished: [],
    cups: [],
  };
  return { clockMs: 0, savedAt: 0, ...nothing, ...parts };
}

/** A finished match of one player, with only as much of a replay as the store looks at. */
export function finished(playerId, score, finishedAt, how = {}) {
  const { board = 'b', id = newId(), scoring = 'points', daily } = how;
  const player = { id: playerId, name: playerId };
  const standings = [{ seat: 0, player, place: 1, score, board }];
  const replay = { id, game: 'g', mode: 'm', options: {}, daily, players: [player], standings };
  return { replay, scoring, contests: [], finishedAt };
}

/** A rated match, as "A B= C-": best first, with = for a tie, - for leaving and ? for no play. */
export function contest(order, finishedAt, board = 'r') {
  let place = 0;
  const contenders = order.split(' ').map((word, index) => ({
    playerId: word[0],
    place: word.includes('=') ? place : (place = index + 1),
    hasLeft: word.includes('-'),
    hasPlayed: !word.includes('?'),
  }));
  const players = contenders.map(({ playerId }) => ({ id: playerId, name: playerId }));
  const standings = contenders.map(({ place }, seat) => ({
    seat,
    player: players[seat],
    place,
    score: 1,
    board,
  }));
  const replay = { id: newId(), game: 'g', mode: 'm', options: {}, players, standings };
  return { replay, scoring: 'rounds', contests: [{ board, contenders }], finishedAt };
}

/** Each row of a page as "rank player score". */
export const lines = (entries) =>
  entries.map(({ rank, player, score }) => `${rank} ${player.id} ${score}`);
