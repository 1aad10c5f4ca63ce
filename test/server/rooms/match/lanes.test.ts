import { expect, it } from 'vitest';
import { openAgainstRun } from '../../../../server/rooms/formats/ghost-race.ts';
import { routeThrough } from '../../../support/games/mazes.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const startsIn = ({ view }) => view.racers.map(({ at }) => at.join());

function wayToCentre({ view }, seat) {
  const cellOf = ([x, y]) => y * view.width + x;
  return routeThrough(view, cellOf(view.racers[seat].at), cellOf(view.exit));
}

it('moves each seat on a corner for the next race, and starts a ghost and its rival in its corner', async () => {
  const world = await TestHall.open();
  const [, ann, bob] = await world.play(['ann', 'bob'], 'maze', 'centre', { graceSeconds: 1 });
  expect(startsIn(ann)).toEqual(['0,0', '24,24']);
  await ann.walk(wayToCentre(ann, 0));
  await world.pass(2000);

  await ann.send({ type: 'start' });
  await world.pass(3001);
  expect(startsIn(ann)).toEqual(['24,24', '24,0']);
  await world.pass(500);
  await bob.walk(wayToCentre(bob, 1));
  await world.pass(2000);

  await world.register('cy');
  const run = { matchId: bob.result.matchId, playerId: 'id-bob' };
  const { code } = await openAgainstRun(world.core, { player: player('cy') }, run);
  const cy = await world.join('cy', code);
  await cy.send({ type: 'start' });
  await world.pass(3001);
  expect(startsIn(cy)).toEqual(['24,0', '24,0']);
  await world.pass(15_000);
  expect(cy.view.racers.map(({ finished }) => finished)).toEqual([false, true]);
});
