import { expect } from 'vitest';
import { routeThrough } from '../support/games/mazes.ts';

export const DATABASES = new URL('../fixtures/databases/', import.meta.url);

export const SMALL_MAZE = { size: 'easy', algorithm: 'prim' };

/** The answer to a request that has to succeed. */
export async function ask(client, method, path, body) {
  const answer = await client.request(method, path, body);
  expect(answer.status, `${method} ${path}: ${JSON.stringify(answer.body)}`).toBeLessThan(300);
  return answer.body;
}

/** Waits for the sockets to see what the hall's clock brings about, in steps of a tenth of a second. */
export async function passUntil(world, isDone) {
  const steps = async () => {
    await world.pass(100);
    return Boolean(isDone());
  };
  await expect.poll(steps, { interval: 1, timeout: 50_000 }).toBe(true);
}

export async function enter(code, ...clients) {
  const sockets = [];
  for (const client of clients) {
    sockets.push(client.connect(code));
    await sockets.at(-1).until('room');
  }
  return sockets;
}

export async function untilPlaying(world, sockets) {
  const isPlaying = (socket) => socket.last('room').phase === 'playing' && socket.last('view');
  await passUntil(world, () => sockets.every(isPlaying));
}

/** Walks the steps of the shortest way out from `from` up to `to`. */
export async function walk(world, socket, from = 0, to = Infinity) {
  const place = () => String(socket.last('view').view.racers[socket.last('room').you].at);
  for (const move of routeThrough(socket.last('view').view).slice(from, to)) {
    const before = place();
    socket.send({ type: 'input', input: { move } });
    await passUntil(world, () => place() !== before);
  }
}
