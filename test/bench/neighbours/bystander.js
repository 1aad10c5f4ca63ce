import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import WebSocket from 'ws';

// Ordinary players at another address, in a thread of their own, so that the abuser's work in this
// process cannot pass for the server's.

const { url } = workerData;
const localAddress = '127.0.0.2';

function ask(method, path, token, body) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  return new Promise((resolve, reject) => {
    const sent = request(new URL(path, url), { method, headers, localAddress }, async (reply) => {
      const text = Buffer.concat(await reply.toArray()).toString();
      if (reply.statusCode !== 200) reject(new Error(`${method} ${path}: ${text}`));
      else resolve(reply.headers['content-type'].includes('json') ? JSON.parse(text) : text);
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

const newToken = async () => (await ask('POST', 'api/players', undefined, {})).token;

async function enter(settings, query, messages, onView) {
  const token = await newToken();
  const { code } = await ask('POST', 'api/rooms', token, settings);
  const headers = { authorization: `Bearer ${token}` };
  const address = new URL(`ws/rooms/${code}?format=json${query}`, url.replace('http', 'ws'));
  const socket = new WebSocket(address, { headers, localAddress });
  const send = (message) => socket.send(JSON.stringify(message));
  await new Promise((resolve) => {
    socket.on('error', () => undefined).on('open', () => messages.forEach(send));
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'result') send({ type: 'start' });
      if (message.type !== 'view') return;
      onView(message.view);
      resolve();
    });
  });
  return send;
}

const START = { type: 'start' };
const fresh = () => ({ gapMs: 0, pieces: 0, hintMs: 0, roomMs: 0, scriptMs: 0, failures: [] });
let worst = fresh();
let [movedAtMs, placed, onHint] = [undefined, 0, undefined];

const arena = { game: 'snake', mode: 'arena', options: { speed: 'fast', wrap: true, minutes: 10 } };
const BOTS = Array(2).fill({ type: 'addBot', strength: 'hard' });
await Promise.all([
  enter(arena, '', [...BOTS, START], () => {
    const nowMs = performance.now();
    worst.gapMs = Math.max(worst.gapMs, nowMs - (movedAtMs ?? nowMs));
    movedAtMs = nowMs;
  }),
  enter({ game: 'tetris', mode: 'ultra' }, '&watch=1', [BOTS[0], START], ({ boards }) => {
    worst.pieces += Math.max(0, boards[0].placed - placed);
    placed = boards[0].placed;
  }),
]);
const play = await enter({ game: 'sudoku', mode: 'race' }, '', [START], ({ hint }) => {
  if (hint?.stage === 'where') onHint?.();
});
const [token, page] = [await newToken(), await ask('GET', '')];
const script = /src="([^"]+\.js)"/.exec(page)[1];

const PROBES = {
  hintMs: () =>
    new Promise((resolve) => {
      onHint = resolve;
      for (const hint of ['dismiss', 'next']) play({ type: 'input', input: { hint } });
    }),
  roomMs: () => ask('POST', 'api/rooms', token, { game: 'maze', mode: 'race' }),
  scriptMs: () => ask('GET', script),
};

/** When each probe that has no answer yet was sent. */
const unanswered = new Map();

async function keepProbing(name, probe) {
  for (;;) {
    const fromMs = performance.now();
    unanswered.set(name, fromMs);
    await Promise.race([probe(), setTimeout(10_000)]).catch(({ message }) =>
      worst.failures.push(message),
    );
    worst[name] = Math.max(worst[name], performance.now() - fromMs);
    unanswered.delete(name);
    await setTimeout(1000);
  }
}

for (const [name, probe] of Object.entries(PROBES)) void keepProbing(name, probe);
parentPort.on('message', () => {
  for (const [name, fromMs] of unanswered)
    worst[name] = Math.max(worst[name], performance.now() - fromMs);
  parentPort.postMessage({ ...worst, gapMs: Math.max(worst.gapMs, performance.now() - movedAtMs) });
  worst = fresh();
});
parentPort.postMessage('playing');
