import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { LoadBot } from '../../../server/load/load-bot.ts';
import { Meter } from '../../../server/load/meter.ts';
import { CLOSE_TRY_AGAIN } from '../../../shared/protocol/server-messages.ts';

it('gives up on a room that closes its socket without a word', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket) => socket.close(CLOSE_TRY_AGAIN));
  await once(server, 'listening');
  const url = new URL(`ws://127.0.0.1:${server.address().port}`);
  await expect(LoadBot.join(url, {}, {}, new Meter())).rejects.toThrow('did not answer');
});
