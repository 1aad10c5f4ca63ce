import { spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { build } from 'vite';
import WebSocket from 'ws';
import { WORKLOADS } from '../../server/games/workloads.ts';
import { Crowd, planRooms } from '../../server/load/crowd.ts';
import { range } from '../../shared/range.ts';
import { BuiltServer } from '../support/server/built-server.ts';
import { freePort } from '../support/services/free-port.ts';

// Each contender starts a server and gives its `pid`, `fill(players)` for the sockets of that many
// players in play, and `stop`.

const BUILT = join(import.meta.dirname, 'node_modules/.built');
const { snake } = WORKLOADS;

export async function fillCrowd(crowd, plans) {
  for (const plan of plans) await crowd.openRoom(plan);
  while (!crowd.isPlaying) await setTimeout(200);
  return crowd.bots.map(({ socket }) => socket);
}

export async function gridhall(plan = (players) => planRooms([snake], players), build = {}) {
  const server = await BuiltServer.start(
    {
      RATE_LIMIT: 'off',
      MAX_ROOMS: '10000',
      NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS,
    },
    build,
  );
  const crowd = new Crowd(new URL(server.url));
  return {
    pid: server.process.child.pid,
    meter: crowd.meter,
    fill: (players) => fillCrowd(crowd, plan(players)),
    async stop() {
      crowd.leave();
      await server.stop();
      server.folder.remove();
    },
  };
}

export async function buildPeers() {
  const input = ['colyseus', 'ws'].map((name) =>
    join(import.meta.dirname, `peers/${name}-server.ts`),
  );
  await build({ root: import.meta.dirname, build: { ssr: true, rolldownOptions: { input } } });
}

/** `joinRoom` gives, for each seat of a new room, its socket and a function that sends a turn. */
async function peer(script, args, joinRoom) {
  const port = await freePort();
  const child = spawn(process.execPath, [join(BUILT, script), ...args], {
    env: { PORT: port, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child.stdout, 'data');
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  async function steer({ turn }) {
    const { signal } = stopping;
    await setTimeout(Math.random() * 500, undefined, { signal });
    for (let nth = 0; ; nth++) {
      turn(snake.input(nth).turn);
      await setTimeout(1000 / snake.inputsPerSecond, undefined, { signal });
    }
  }
  return {
    pid: child.pid,
    async fill(players) {
      const seats = [];
      for (const _ of range(players / snake.seats)) seats.push(...(await joinRoom(port)));
      for (const seat of seats) steer(seat).catch(() => undefined);
      return seats.map(({ socket }) => socket);
    },
    async stop() {
      stopping.abort();
      child.kill('SIGKILL');
      await once(child, 'close');
    },
  };
}

export function colyseus(style) {
  return peer('colyseus-server.js', [style], async (port) => {
    const client = new Client(`ws://127.0.0.1:${port}`);
    const rooms = [await client.create('arena')];
    while (rooms.length < snake.seats) rooms.push(await client.joinById(rooms[0].roomId));
    return rooms.map((room) => {
      const socket = room.connection.transport.ws;
      // Patches are counted and not decoded, which would make the measuring process the slow part.
      Object.assign(socket, { onmessage: null, onclose: null, binaryType: 'nodebuffer' });
      return { socket, turn: (turn) => room.send('turn', turn) };
    });
  });
}

export function bareWs() {
  const input = Buffer.alloc(6);
  return peer('ws-server.js', [], async (port) => {
    const sockets = range(snake.seats).map(() =>
      new WebSocket(`ws://127.0.0.1:${port}`).on('error', () => undefined),
    );
    await Promise.all(sockets.map((socket) => once(socket, 'open')));
    return sockets.map((socket) => ({ socket, turn: () => socket.send(input) }));
  });
}
