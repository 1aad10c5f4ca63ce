import { WebSocketServer } from 'ws';

// The least that a server can do for as many frames: no game, and one constant frame a move.

const MOVE_MS = 100;
const SEATS = 4;
/** Rooms come due together, as Gridhall's do. */
const GRID_MS = 20;
const FRAME = Buffer.alloc(8);

let waiting = [];

function play(sockets, dueMs) {
  setTimeout(
    () => {
      for (const socket of sockets) socket.send(FRAME);
      play(sockets, dueMs + MOVE_MS);
    },
    Math.ceil(dueMs - performance.now()),
  );
}

const server = new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) });
server.on('listening', () => console.log('listening'));
server.on('connection', (socket) => {
  socket.on('message', () => undefined).on('error', () => undefined);
  if (waiting.push(socket) < SEATS) return;
  const startMs = performance.now() + Math.random() * MOVE_MS;
  play(waiting, startMs - (startMs % GRID_MS));
  waiting = [];
});
