import { openCore } from '../../../server/compose.ts';
import { Dealing } from '../../../server/games/dealing.ts';
import { consult, deal, think } from '../../../server/games/worker.ts';
import { dismiss } from '../../../server/rooms/peer.ts';
import { parseSettings } from '../../../server/settings.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { DiskFault } from './disk.ts';

const SETTINGS = parseSettings({ TIME_ZONE: 'UTC' });
const STOP_MS = 4500;
const dailyPuzzles = new Map();

/** One process, from its start to its death. Nothing that it has set going outlives it. */
class Life {
  isOver = false;

  constructor(clock) {
    const bornAtMs = clock.nowMs;
    this.now = () => clock.nowMs - bornAtMs;
    this.after = (delayMs, callback) => clock.after(delayMs, () => this.isOver || callback());
  }
}

/** Real rooms, with what `serve` and the HTTP routes do around them. */
export class Server {
  /** Undefined while nothing listens. */
  core;

  get hall() {
    return this.core?.hall;
  }

  constructor(world) {
    this.world = world;
  }

  /** A server that cannot use its database exits, and is started again. */
  async start() {
    const { world } = this;
    const life = (this.life = new Life(world.clock));
    const inWorker = (work) => (request) => {
      const sent = structuredClone(request);
      return new Promise((done) => life.after(world.dice.between(1, 60), done)).then(() =>
        work(sent),
      );
    };
    try {
      this.core = await openCore({
        modes: MODES,
        settings: SETTINGS,
        clock: life,
        store: world.disk.storeFor(life),
        date: () => new Date(world.epochMs + world.clock.nowMs),
        workersFor: (asker) => ({
          puzzles: new Dealing(inWorker(dealOnce)).sourceFor(asker),
          consult: inWorker(consult),
          think: inWorker(think),
        }),
        log: { debug() {}, info() {}, warn: this.complain, error: this.complain },
      });
      world.ledger.watch(this.core);
      world.note('the server is up');
    } catch (error) {
      this.complain({ err: error }, 'The server did not start');
      life.isOver = true;
      await world.sleep(1000);
      await this.start();
    }
  }

  /** As on SIGTERM. Says whether the store took everything in time. */
  async stop() {
    const cutShort = this.world.sleep(STOP_MS).then(() => false);
    const isStored = await Promise.race([this.core.close(), cutShort]);
    this.kill();
    return isStored;
  }

  kill() {
    this.life.isOver = true;
    this.core = undefined;
    this.world.disk.freeAtMs = 0;
    for (const wire of this.world.wires) wire.loseServer();
  }

  /** As an HTTP request: gives nothing if it is refused, fails or is cut off. */
  async request(work) {
    if (!this.hall) return undefined;
    const answer = work(this.core).catch((error) => this.excuse(error));
    return Promise.race([answer, this.world.sleep(8000)]);
  }

  async accept(wire) {
    const { hall, world } = this;
    const { code, person, isWatching } = wire.tab;
    try {
      const room = await hall.find(code);
      wire.upgrade();
      if (!room) throw new Refusal('no_room', 'There is no such room');
      wire.room = room;
      if (
        !room.isClosed &&
        !hall.isStale(person.player.id, wire.peer) &&
        !room.obstacleFor(person.player.id, wire.peer)
      ) {
        person.noteArrival(wire);
      }
      wire.connection = hall.enter(room, person.player, wire.peer, !isWatching);
      if (!wire.connection) return;
      world.note(`${wire.tab.name} is let in`);
    } catch (error) {
      if (error instanceof Refusal) return dismiss(wire.peer, error);
      this.excuse(error);
      wire.peer.close(1006);
    }
  }

  excuse(error) {
    const isForeseen =
      error instanceof Refusal || /is stopping|waiting to be stored|not be stored/.test(error);
    if (!isForeseen) this.complain({ err: error }, 'A request failed');
  }

  complain = ({ err }, message) => {
    if (err instanceof DiskFault) return;
    this.world.fail('no errors', `${message}: ${err?.stack}`);
  };
}

function dealOnce(request) {
  if (SEARCHED_MODES.includes(request.mode)) return searchedMaze(request);
  if (request.options.level !== 'extreme') return deal(request);
  if (!dailyPuzzles.has(request.seed)) dailyPuzzles.set(request.seed, deal(request));
  return structuredClone(dailyPuzzles.get(request.seed));
}

const SEARCHED_MODES = ['centre', 'keys'];
const searchedMazes = new Map();

/** These are dear to deal, so each mode has one maze for all of its matches. */
function searchedMaze(request) {
  const key = `${request.mode} ${request.options.size}`;
  if (!searchedMazes.has(key)) searchedMazes.set(key, deal({ ...request, seed: '0'.repeat(64) }));
  return structuredClone(searchedMazes.get(key));
}
