import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { SocketPeer } from '../../../../server/http/socket/peer.ts';
import { range } from '../../../../shared/range.ts';

/** A peer on a real socket, and a promise of all that its client hears until it is closed. */
async function connectPeer() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const messages = [];
  client.on('message', (data, isBinary) => messages.push(isBinary ? [...data] : String(data)));
  const [socket, request] = await once(server, 'connection');
  const heard = once(client, 'close').then(([code]) => ({ messages, code }));
  return { peer: new SocketPeer(socket, request.socket, 'binary'), heard };
}

it('delivers text and binary messages of every length in order, and all before a close', async () => {
  const clients = [await connectPeer(), await connectPeer()];
  const sent = [...range(130), 65_535, 65_536, 1].flatMap((length) => [
    Uint8Array.from(range(length)),
    `after ${length}`,
  ]);
  for (const message of sent) for (const { peer } of clients) peer.send(message);
  for (const { peer } of clients) peer.close(4000);

  const messages = sent.map((message) => (typeof message === 'string' ? message : [...message]));
  for (const { heard } of clients) expect(await heard).toEqual({ messages, code: 4000 });
});

it('sends nothing after a close', async () => {
  const { peer, heard } = await connectPeer();
  peer.close(4000);
  peer.send(Uint8Array.of(1));
  expect(await heard).toEqual({ messages: [], code: 4000 });
});
