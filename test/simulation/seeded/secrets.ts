import { packFrame } from '../../../shared/protocol/frames.ts';

/** Whether a seat has earned or asked for the solution, in the games that have one. */
const MAY_KNOW = {
  maze: ({ racers }, seat) => racers[seat]?.path === 'shown',
  sudoku: ({ sheets, isShared, solution }, seat) =>
    sheets[isShared ? 0 : seat]?.digits === solution,
};

const packedSolutions = new WeakMap();

/** Looks for the match's seed and solution in the bytes that a tab is being sent. */
export function checkSecrets(world, room, tab, data) {
  const match = room.state.matches.live?.match;
  if (!match) return;
  if (data.includes(match.header.seed)) world.fail('secrets', `${tab.name} was sent the seed`);

  const { rules, state, players } = match;
  if (!MAY_KNOW[rules.game] || match.over) return;
  const secret = state.solution ?? state.solutions[0];
  // A treasure hunt has no way out.
  if (!secret) return;
  if (!packedSolutions.has(match)) packedSolutions.set(match, Buffer.from(packFrame(secret)));
  const solution = typeof data === 'string' ? JSON.stringify(secret) : packedSolutions.get(match);
  const seat = players.findIndex(({ id }) => id === tab.person.player.id);
  if (data.includes(solution) && !MAY_KNOW[rules.game](state, seat))
    world.fail('secrets', `${tab.name} was sent the solution`);
}
