import { expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

async function ratingsAfter(world, guest) {
  await world.pass(200);
  const { matchId } = guest.result;
  verifyReplay(MODES, await world.replay(matchId));
  const { ratings } = await world.store.matchSummary(matchId, '');
  return Object.fromEntries(
    ratings.map(({ playerId, board, change }) => [playerId, `${board} ${Math.sign(change)}`]),
  );
}

it.each([
  ['snake', 'battle', { turn: 'up' }],
  ['tetris', 'versus', { action: 'left' }],
  ['maze', 'race', { move: 'down' }],
  ['sudoku', 'race', { place: { cell: 0, digit: 1 } }],
])('rates %s %s, where leaving loses', async (game, mode, input) => {
  const world = await TestHall.open();
  const [, ann, bob] = await world.play(['ann', 'bob'], game, mode);
  await Promise.all([ann.input(input), bob.input(input)]);
  await world.pass(200);
  await bob.send({ type: 'leave' });
  ann.drop();
  await world.pass(6 * 60_000);
  const [{ ratings }] = await world.store.matchesOf('id-ann', { limit: 1, offset: 0 }, '');
  expect(ratings.map(({ board, rating }) => `${board} ${rating}`).sort()).toEqual([
    `${game}-${mode}-rating 1105`,
    `${game}-${mode}-rating 895`,
  ]);
});

it('gives nothing for a rival who leaves on seeing the opponent', async () => {
  const world = await TestHall.open();
  const [, ann, bob] = await world.play(['ann', 'bob'], 'tetris', 'versus');
  await ann.input({ action: 'left' });
  await bob.send({ type: 'resign' });
  expect(await ratingsAfter(world, ann)).toEqual({
    'id-ann': 'tetris-versus-rating 0',
    'id-bob': 'tetris-versus-rating -1',
  });
  expect(ann.result.standings.map(({ board }) => board)).toEqual([
    'tetris-versus-rating',
    'tetris-versus-rating',
  ]);
});

it('counts a host who ends a match while playing in it as having left', async () => {
  const world = await TestHall.open();
  const [, ann] = await world.play(['ann', 'bob'], 'tetris', 'versus');
  await ann.send({ type: 'end' });
  expect((await ratingsAfter(world, ann))['id-ann']).toBe('tetris-versus-rating -1');
});

it.each([
  ['a chosen seed', 'tetris', 'versus', { seed: 'x' }, 'chosen_seed'],
  ['help allowed', 'maze', 'race', { help: true }, 'help_allowed'],
  ['loops', 'maze', 'race', { loops: true }, 'loops'],
])('rates nobody with %s', async (_, game, mode, options, unranked) => {
  const world = await TestHall.open();
  const [, ann] = await world.play(['ann', 'bob'], game, mode, options);
  await ann.send({ type: 'end' });
  expect([await ratingsAfter(world, ann), ann.result.standings[0].unranked]).toEqual([
    {},
    unranked,
  ]);
});

it('rates declared bots only among themselves, and nobody against the server’s', async () => {
  const world = await TestHall.open();
  const code = await world.create('ann', 'tetris', 'versus');
  const ann = await world.join('ann', code);
  for (const name of ['x', 'y']) await world.join(name, code, { bot: true });
  await ann.send({ type: 'addBot' }, { type: 'start' });
  await world.pass(3100);
  await ann.send({ type: 'end' });
  expect(await ratingsAfter(world, ann)).toEqual({
    'id-x': 'tetris-versus-rating-bots 0',
    'id-y': 'tetris-versus-rating-bots 0',
  });
  expect(ann.result.standings.find(({ seat }) => seat === 0).unranked).toBe('no_rivals');
});
