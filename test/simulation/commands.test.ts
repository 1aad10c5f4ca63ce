import { describe, expect, it } from 'vitest';
import { TestHall } from '../support/server/test-hall.ts';
import { SimulatedClient } from './simulated-client.ts';

const LOCK = { type: 'policy', locked: true };

async function lobby() {
  const world = await TestHall.open();
  const code = await world.create('Ann', 'maze', 'race');
  const client = await SimulatedClient.join(world, 'Ann', code);
  await world.join('Bob', code);
  await world.pass(500);
  return { world, client, connection: client.connection };
}

describe('a command', () => {
  it('is refused in plain sight while the link is down', async () => {
    const { world, client, connection } = await lobby();
    client.isOffline = true;
    await world.pass(11_000);
    expect(connection.commands.undelivered).toBeUndefined();
    expect(connection.send(LOCK)).toBe(false);
    expect(connection.commands.undelivered).toEqual({ isCertain: true });
    client.isOffline = false;
    await world.pass(8000);
    expect([connection.link.state, connection.room.locked]).toEqual(['open', false]);
  });

  it('takes effect after a stall', async () => {
    const { world, client, connection } = await lobby();
    client.stall(3000);
    connection.send(LOCK);
    await world.pass(4000);
    expect([connection.room.locked, connection.commands.undelivered]).toEqual([true, undefined]);
  });

  it('is reported if a dying socket swallows it, and can then be given again', async () => {
    const { world, client, connection } = await lobby();
    client.isOffline = true;
    connection.send(LOCK);
    await world.pass(11_000);
    expect(connection.commands.undelivered).toEqual({ isCertain: false });
    client.isOffline = false;
    await world.pass(8000);
    connection.send(LOCK);
    await world.pass(500);
    expect([connection.room.locked, connection.commands.undelivered]).toEqual([true, undefined]);
  });

  it.each(['start', 'restart'])('to %s that is given twice starts one match', async (type) => {
    const { world, connection } = await lobby();
    connection.send({ type });
    await world.pass(80);
    connection.send({ type });
    await world.pass(1000);
    expect([connection.room.phase, connection.error]).toEqual(['countdown', undefined]);
  });

  it('to add a bot that is given twice adds two', async () => {
    const { world, connection } = await lobby();
    connection.send({ type: 'addBot' });
    connection.send({ type: 'addBot' });
    await world.pass(500);
    expect(connection.room.seats).toHaveLength(4);
  });
});
