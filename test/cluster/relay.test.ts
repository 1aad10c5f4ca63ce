import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { Relay } from '../../server/cluster/relay.ts';

/** Two relays on a Redis that drops what it is told to. */
async function pair() {
  const [channels, heard] = [new Map(), []];
  const wire = { isDropping: false };
  const publish = async (channel, bytes) =>
    wire.isDropping || channels.get(channel).emit('messageBuffer', channel, bytes);
  const relays = ['a', 'b'].map((node) => {
    const subscriber = Object.assign(new EventEmitter(), {
      subscribe: (channel) => channels.set(channel, subscriber),
    });
    const publisher = Object.assign(new EventEmitter(), { publish });
    return new Relay(
      node,
      { publisher, subscriber },
      {
        message: (_, message) => heard.push(message),
        lose: (lost) => heard.push(`${node} lost ${lost}`),
      },
    );
  });
  await Promise.all(relays.map((relay) => relay.listen()));
  return [...relays, wire, heard];
}

const BEAT = ['offers', []];

it('notices at the next beat that the last packet was dropped, and only once', async () => {
  const [a, , wire, heard] = await pair();
  for (const [isDropping, text] of [
    [false, 'view'],
    [true, 'result'],
  ]) {
    wire.isDropping = isDropping;
    a.sendFrame('b', 1, text);
    await a.flush();
  }
  wire.isDropping = false;
  for (const _ of [1, 2]) {
    a.beat(['a', 'b'], BEAT);
    await a.flush();
  }
  expect(heard).toEqual([['frame', [1], 'view'], 'b lost a', BEAT, BEAT]);
});

it('gives up on a process after three silent beats', async () => {
  const [a, , wire, heard] = await pair();
  wire.isDropping = true;
  for (const _ of [1, 2, 3]) a.beat(['b'], BEAT);
  expect(heard).toEqual([]);
  a.beat(['b'], BEAT);
  expect(heard).toEqual(['a lost b']);
});
