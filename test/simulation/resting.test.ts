import { expect, it } from 'vitest';
import { TestHall } from '../support/server/test-hall.ts';
import { SimulatedClient } from './simulated-client.ts';

async function thinkFor(ms, names) {
  const world = await TestHall.open();
  const code = await world.create(names[0], 'sudoku', 'race', { level: 'easy' });
  const clients = [];
  for (const name of names) clients.push(await SimulatedClient.join(world, name, code));
  const [client] = clients;
  client.connection.send({ type: 'start' });
  await world.pass(20_000);
  const [before, lagging] = [client.bytes.up, new Set()];
  client.everyFrame(() => lagging.add(client.connection.room.seats[0].lagging));
  await world.pass(ms);
  return { world, client, bytes: client.bytes.up - before, lagging: [...lagging] };
}

it('pings seldom for a lone player who is thinking, and does not show them as lagging', async () => {
  const alone = await thinkFor(120_000, ['Ann']);
  const together = await thinkFor(120_000, ['Ann', 'Bob']);
  expect(alone.bytes).toBeGreaterThan(0);
  expect(alone.bytes).toBeLessThan(together.bytes / 10);
  expect([alone.lagging, together.lagging]).toEqual([[false], [false]]);
});

it('finds out with their next move that the link died meanwhile', async () => {
  const { world, client } = await thinkFor(1000, ['Ann']);
  const { connection } = client;
  client.isOffline = true;
  await world.pass(20_000);
  expect(connection.link.state).toBe('open');
  connection.play(connection.mode.rules.inputs[0]);
  await world.pass(5100);
  expect(connection.link.state).toBe('reconnecting');
});
