import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startServer, temporaryFolder } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { TestHall } from '../support/server/test-hall.ts';
import { openSite } from '../support/server/test-site.ts';

const MINUTE_MS = 60_000;

it('an idle server writes nothing, even with a lobby open and a game parked', async () => {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'gridhall.db');
  const world = await TestHall.open({ file });
  await world.play(['Ann'], 'maze', 'race');
  await world.restart();
  await world.join('Bob', await world.create('Bob', 'maze', 'race'));
  await world.pass(60 * MINUTE_MS);

  const lastWrites = () => [file, `${file}-wal`].map((path) => statSync(path).mtimeMs);
  const before = lastWrites();
  await world.pass(180 * MINUTE_MS);
  expect(lastWrites()).toEqual(before);
});

it('an idle lobby is never silent for the 60 s after which a proxy hangs up', async () => {
  const { world, join } = await openSite();
  const ann = await join();
  const lobby = ann.connect(await ann.createRoom('maze', 'race'));
  await lobby.until('room');
  let lastPingMs = world.clock.nowMs;
  lobby.socket.on('ping', () => (lastPingMs = world.clock.nowMs));
  // The first trip brings the server's ping, and the second follows the answer to it.
  const roundTrip = () => {
    lobby.socket.ping();
    return once(lobby.socket, 'pong');
  };

  for (let elapsedMs = 0; elapsedMs < 5 * MINUTE_MS; elapsedMs += 15_000) {
    await world.pass(15_000);
    await roundTrip();
    await roundTrip();
    expect(world.clock.nowMs - lastPingMs).toBeLessThan(45_000);
  }
  lobby.send({ type: 'start' });
  expect(await lobby.until('view')).toBeDefined();
});

it.runIf(existsSync('/proc/self/status'))(
  'a server that has dealt a puzzle holds under 150 MB',
  async () => {
    const server = await startServer();
    const ann = await JsonClient.join(server.url);
    const socket = ann.connect(await ann.createRoom('sudoku', 'race'));
    await socket.until('room');
    socket.send({ type: 'start' });
    await socket.until('view');
    const status = () => readFileSync(`/proc/${server.process.child.pid}/status`, 'utf8');
    const megabytes = () => (Number(/VmRSS:\s*(\d+)/.exec(status())[1]) * 1024) / 1e6;
    // At the latest when the dealing thread ends.
    await expect.poll(megabytes, { timeout: 120_000 }).toBeLessThan(150);
  },
  180_000,
);
