import { pino } from 'pino';
import { openCore } from '../../../server/compose.ts';
import { Dealing } from '../../../server/games/dealing.ts';
import { consult, deal, drill, inspect, think } from '../../../server/games/worker.ts';
import { parseSettings } from '../../../server/settings.ts';
import { openStore } from '../../../server/store/store.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { FakeClock } from '../fake-clock.ts';

export const player = (name) => ({ id: `id-${name}`, name });

/** Real rooms and a real store in memory, on a fake clock and without a network. */
export class TestHall {
  clock = new FakeClock();
  logs = [];
  commits = [];
  isStoreDown = false;
  think = async (requests) => think(structuredClone(requests));
  deal = deal;
  epochMs = Date.UTC(2026, 0, 1);

  static async open({ modes = MODES, settings = {}, file = ':memory:', url, epochMs } = {}) {
    const world = new TestHall();
    world.epochMs = epochMs ?? world.epochMs;
    world.modes = modes;
    world.settings = parseSettings(settings);
    world.store = await openStore(url ? { url } : { file });
    await world.boot();
    return world;
  }

  async boot() {
    const life = (this.life = { isOver: false });
    const { modes, settings, clock, store } = this;
    const commit = async (batch) => {
      if (this.isStoreDown || life.isOver) throw new Error('The disk is full');
      this.commits.push(batch);
      await store.commit(batch);
    };
    const dealing = new Dealing(
      async (request) => this.deal(request),
      async (request) => inspect(request),
    );
    this.core = await openCore({
      modes,
      settings,
      store: { ...store, commit },
      clock: { ...clock, after: (ms, ring) => clock.after(ms, () => life.isOver || ring()) },
      date: () => new Date(this.epochMs + clock.nowMs),
      workersFor: (asker) => ({
        think: (requests) => this.think(requests),
        puzzles: dealing.sourceFor(asker),
        drill: async (request) => drill(request),
        consult: async (consultation) => consult(structuredClone(consultation)),
      }),
      log: pino({}, { write: (line) => this.logs.push(JSON.parse(line)) }),
    });
    this.hall = this.core.hall;
    await this.core.restored;
  }

  /** Without `clean`, nothing more is written, as after `kill -9`. */
  async restart({ clean = true, downMs = 60_000 } = {}) {
    if (clean) await this.core.close();
    this.life.isOver = true;
    await this.clock.pass(downMs);
    await this.boot();
  }

  pass(ms) {
    return this.clock.pass(ms);
  }

  async create(name, game, mode, options) {
    await this.register(name);
    return (await this.hall.create({ player: player(name) }, { game, mode, options })).code;
  }

  async register(name) {
    if (!(await this.store.identityByToken(name)))
      await this.store.addPlayer(player(name), name, this.epochMs);
  }

  async join(name, code, { format = 'json', watch = false, bot, address, id, shownAs } = {}) {
    await this.register(name);
    const guest = new Guest(this, format);
    guest.peer.address = address;
    const who = { id: id ?? player(name).id, name: shownAs ?? name, ...(bot && { bot }) };
    guest.connection = this.hall.enter(await this.hall.find(code), who, guest.peer, !watch);
    return guest;
  }

  /** A room in which everyone has a seat and play has just begun. */
  async play(names, game, mode, options) {
    const code = await this.create(names[0], game, mode, options);
    const guests = [];
    for (const name of names) guests.push(await this.join(name, code));
    await guests[0].send({ type: 'start' });
    if (this.hall.peek(code).phase === 'countdown') await this.pass(3001);
    return [code, ...guests];
  }

  async replay(matchId) {
    return JSON.parse(await this.store.replay(matchId));
  }
}

/** One connection, with everything that it has been sent. */
class Guest {
  received = [];
  messages = [];

  constructor(world, format) {
    this.world = world;
    this.peer = {
      format,
      send: (data) => {
        this.received.push(data);
        if (typeof data === 'string') this.messages.push(JSON.parse(data));
      },
      close: (code) => (this.closeCode = code),
    };
  }

  async send(...messages) {
    for (const message of messages) this.connection.receive(JSON.stringify(message));
    await this.world.pass(0);
  }

  input(...inputs) {
    return this.send(...inputs.map((input) => ({ type: 'input', input })));
  }

  async walk(route) {
    for (const move of route) {
      await this.input({ move });
      await this.world.pass(84);
    }
  }

  drop() {
    this.connection.end();
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  get room() {
    return this.all('room').at(-1);
  }

  get view() {
    return this.all('view').at(-1)?.view;
  }

  get result() {
    return this.all('result').at(-1);
  }

  get error() {
    return this.all('error').at(-1);
  }

  get names() {
    return this.room.seats.map((seat) => seat.player.name);
  }
}
