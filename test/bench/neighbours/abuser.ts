import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { range } from '../../../shared/range.ts';

/** One visitor at one address, with as many guests and sockets as the server gives them. */
export class Abuser {
  isOver = false;
  /** Requests that were answered with success, and bytes that the sockets were sent. */
  served = 0;
  bytes = 0;

  agent = new Agent({ keepAlive: true });
  sockets = new Set();

  constructor(url) {
    this.url = url;
  }

  /** Gives the reply unread. */
  open(method, path, token, body) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    return new Promise((resolve) => {
      const sent = request(
        new URL(path, this.url),
        { method, headers, agent: this.agent },
        resolve,
      );
      sent.on('error', () => resolve(undefined)).end(body && JSON.stringify(body));
    });
  }

  /** Gives nothing if it is refused. */
  async ask(method, path, token, body) {
    const reply = await this.open(method, path, token, body);
    const pieces = await reply?.toArray().catch(() => undefined);
    if (!pieces || reply.statusCode >= 300) return undefined;
    this.served++;
    const isSmallJson = pieces.length < 4 && reply.headers['content-type']?.includes('json');
    return isSmallJson && pieces.length > 0 ? JSON.parse(Buffer.concat(pieces)) : {};
  }

  async guests(count) {
    const tokens = [];
    for (const _ of range(count))
      tokens.push((await this.ask('POST', 'api/players', '', {})).token);
    return tokens;
  }

  async room(token, game, mode, options) {
    return (await this.ask('POST', 'api/rooms', token, { game, mode, options }))?.code;
  }

  /** A socket that reads all that it is sent and looks at none of it. It connects again when it is cut off. */
  async connect(token, code, query = 'format=json') {
    const address = new URL(`ws/rooms/${code}?${query}`, this.url.replace('http', 'ws'));
    let socket;
    const dial = async () => {
      const headers = { authorization: `Bearer ${token}` };
      const dialled = (socket = new WebSocket(address, { headers, skipUTF8Validation: true }));
      this.sockets.add(dialled);
      dialled.on('message', (data) => (this.bytes += data.length)).on('error', () => undefined);
      dialled.on('close', async (closeCode) => {
        this.sockets.delete(dialled);
        await setTimeout(closeCode === 1013 ? 0 : 500);
        if (!this.isOver && !line.isHungUp && closeCode !== 4000) await dial();
      });
      await Promise.race([once(dialled, 'message'), once(dialled, 'close')]).catch(() => undefined);
    };
    const line = {
      send(...messages) {
        if (socket.readyState !== WebSocket.OPEN) return;
        for (const message of messages) socket.send(JSON.stringify(message));
      },
      hangUp() {
        line.isHungUp = true;
        socket.close();
      },
    };
    await dial();
    return line;
  }

  /** Calls `act` so many times a second until the run is over, or as fast as its promises settle. */
  async repeat(perSecond, act) {
    const fromMs = performance.now();
    for (let nth = 0; !this.isOver; nth++) {
      await act(nth);
      const waitMs = fromMs + ((nth + 1) * 1000) / perSecond - performance.now();
      if (waitMs > 0 || nth % 20 === 0) await setTimeout(Math.max(0, waitMs));
    }
  }

  stop() {
    this.isOver = true;
    for (const socket of this.sockets) socket.terminate();
    this.agent.destroy();
  }
}
