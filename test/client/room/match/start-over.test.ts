import { expect, it, vi } from 'vitest';
import { agreesToStartOver } from '../../../../client/room/match/start-over.ts';
import { SimulatedClient } from '../../../simulation/simulated-client.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

vi.mock('../../../../client/ui/dialogs.ts', () => ({ confirmed: async () => false }));

it.each([
  ['tetris', 'marathon'],
  ['maze', 'race'],
])('%s %s starts over at once when barely begun, and later pauses and asks', async (game, mode) => {
  const world = await TestHall.open();
  const code = await world.create('Ann', game, mode);
  const { connection } = await SimulatedClient.join(world, 'Ann', code);
  const card = { fields: () => [], newMatchLabel: () => 'New game' };
  const outcomeAfter = async (ms) => {
    await world.pass(ms);
    const { room, replica } = connection;
    const context = { connection, room, rules: replica.rules, module: {}, card, next: room };
    const agrees = await agreesToStartOver(context);
    await world.pass(500);
    return [agrees, connection.room.phase];
  };
  connection.send({ type: 'start' });
  expect(await outcomeAfter(10_000)).toEqual([true, 'playing']);
  expect(await outcomeAfter(25_000)).toEqual([false, 'paused']);
});
