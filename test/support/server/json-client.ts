import { once } from 'node:events';
import WebSocket from 'ws';

/** A script's view of a server: the HTTP routes and the JSON socket, over real connections. */
export class JsonClient {
  static async join(url, body = {}, pass = undefined) {
    const client = new JsonClient(url, pass);
    Object.assign(client, (await client.request('POST', 'api/players', body)).body);
    return client;
  }

  constructor(url, pass = undefined) {
    this.url = url;
    this.pass = pass;
  }

  get headers() {
    return {
      ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
      ...(this.pass !== undefined && { 'gridhall-pass': this.pass }),
    };
  }

  async request(method, path, body, headers = {}) {
    const type = body === undefined ? {} : { 'content-type': 'application/json' };
    const response = await fetch(new URL(path, this.url), {
      method,
      headers: { connection: 'close', ...this.headers, ...type, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const { status } = response;
    return { status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  async get(path) {
    return (await this.request('GET', path)).body;
  }

  async createRoom(game, mode, options) {
    return (await this.request('POST', 'api/rooms', { game, mode, options })).body.code;
  }

  connect(code, query = '', headers = {}) {
    const url = new URL(`ws/rooms/${code}?format=json${query}`, this.url.replace('http', 'ws'));
    return new JsonSocket(new WebSocket(url, { headers: { ...this.headers, ...headers } }));
  }
}

class JsonSocket {
  messages = [];

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('error', (error) => (this.error = error));
    socket.on('message', (data, isBinary) => isBinary || this.messages.push(JSON.parse(data)));
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  last(type) {
    return this.messages.findLast((message) => message.type === type);
  }

  /** Resolves with the newest message of a type, once it meets the condition. */
  async until(type, condition = () => true) {
    while (!this.last(type) || !condition(this.last(type))) {
      const isClosed = await Promise.race([once(this.socket, 'message'), this.closed]);
      if (typeof isClosed === 'number') throw new Error(`Closed while waiting for a ${type}`);
    }
    return this.last(type);
  }

  async close() {
    this.socket.close();
    await this.closed;
  }
}
