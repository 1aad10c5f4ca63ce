import { distancesToExit, neighbour, openSides } from '../../shared/games/maze/maze.ts';

const STEP_MS = 20;
const RESEND_STEPS = 25;
/** A frozen process keeps its sockets open, so only its silence tells. */
const SILENT_STEPS = 150;

/** Walks a maze over the JSON socket, and like a balancer tries the next process whenever one fails. */
class Racer {
  /** It goes no nearer the exit than this. */
  stopsAt = Infinity;
  results = [];

  constructor(cluster, client, code, index) {
    Object.assign(this, { cluster, client, code, index });
    this.connect();
    this.timer = setInterval(() => this.step(), STEP_MS);
  }

  get room() {
    return this.socket.last('room');
  }

  get distance() {
    const view = this.socket.last('view')?.view;
    return view && distancesToExit(view)[this.cellIn(view)];
  }

  stop() {
    clearInterval(this.timer);
    this.socket.socket.terminate();
  }

  connect() {
    const socket = (this.socket = this.cluster.via(this.index, this.client).connect(this.code));
    this.silentSteps = this.waitedSteps = 0;
    socket.socket.on('message', () => {
      this.silentSteps = 0;
      if (socket.messages.at(-1).type === 'result') this.results.push(socket.messages.at(-1));
    });
  }

  cellIn({ racers, width }) {
    const [x, y] = racers[this.room.you].at;
    return y * width + x;
  }

  step() {
    const { socket } = this.socket;
    if (socket.readyState === socket.CLOSED || ++this.silentSteps > SILENT_STEPS) {
      socket.terminate();
      this.index = (this.index + 1) % this.cluster.servers.length;
      this.connect();
    } else if (socket.readyState === socket.OPEN) {
      if (this.silentSteps % RESEND_STEPS === 0) this.socket.send({ type: 'ping', sentAt: 0 });
      if (this.room?.phase === 'playing' && this.distance > this.stopsAt) this.move();
    }
  }

  move() {
    const { view } = this.socket.last('view');
    const cell = this.cellIn(view);
    if (cell === this.movedFrom && ++this.waitedSteps < RESEND_STEPS) return;
    [this.movedFrom, this.waitedSteps] = [cell, 0];
    const distances = distancesToExit(view);
    const move = openSides(view, cell).find(
      (side) => distances[neighbour(view, cell, side)] < distances[cell],
    );
    this.socket.send({ type: 'input', input: { move } });
  }
}

/** Four racers spread over the processes, in a room that the first process runs. */
export async function openRace(cluster) {
  const places = [0, 1, 2, 1];
  const clients = await Promise.all(places.map((index) => cluster.join(index)));
  const code = await clients[0].createRoom('maze', 'race', {
    size: 'easy',
    algorithm: 'prim',
    waitForAll: true,
  });
  return clients.map((client, seat) => new Racer(cluster, client, code, places[seat]));
}
