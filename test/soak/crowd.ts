import { setTimeout as sleep } from 'node:timers/promises';
import { MODES } from '../../shared/games/registry.ts';
import { packInput } from '../../shared/protocol/frames.ts';
import { MESSAGE_BURST } from '../../shared/protocol/limits.ts';
import { range } from '../../shared/range.ts';
import { randomFrom } from '../support/games/matches.ts';
import { JsonClient } from '../support/server/json-client.ts';

const PARTIES = 8;
const BEAT_MS = 100;
const NONSENSE = ['{', '{"type":"input"}', 'x'.repeat(5000), Uint8Array.of(1, 2, 3)];

const isOpen = ({ socket }) => socket.readyState === socket.OPEN;

/** A fixed number of visitors at a time, well and badly behaved, each replaced when it is done. */
export class Crowd {
  counts = { rooms: 0, visits: 0, results: 0, floodsCut: 0, stallsCut: 0, silencesCut: 0 };
  random = randomFrom('soak');

  constructor(url) {
    this.url = url;
  }

  async visitFor(durationMs) {
    const endMs = performance.now() + durationMs;
    const acts = [...range(PARTIES).map(() => this.party), this.flood, this.stall, this.fallSilent];
    const repeat = async (act) => {
      while (performance.now() < endMs) await act.call(this);
    };
    await Promise.all(acts.map(repeat));
  }

  /** Plays any mode for some seconds, while people reload, open second tabs, leave and look in. */
  async party() {
    const { random } = this;
    const mode = random.pick(MODES);
    const size = Math.min(mode.rules.seats.max, mode.rules.seats.min + random.below(3));
    const { code, client } = await this.openRoom(mode.game, mode.name);
    const people = [await this.enter(client, code)];
    while (people.length < size) people.push(await this.enter(await this.newPlayer(), code));
    const [host] = people;
    if (mode.takesBots && random.below(4) === 0) host.send({ type: 'addBot', strength: 'easy' });
    host.send({ type: 'start' });

    for (let beats = 40 + random.below(60); beats > 0; beats--) {
      for (const person of people.filter(isOpen)) {
        const index = random.below(mode.rules.inputs.length);
        if (random.below(2) === 0) person.send({ type: 'input', input: mode.rules.inputs[index] });
        else person.socket.send(packInput({ number: 0, tick: 0, index }));
      }
      if (random.below(8) === 0) await this.comeOrGo(people, code);
      await sleep(BEAT_MS);
    }

    // One party in eight vanishes, and leaves its match for the server to end or park.
    const vanishes = random.below(8) === 0;
    if (!vanishes) for (const person of people) person.send({ type: 'end' });
    await sleep(5 * BEAT_MS);
    if (people.some((person) => person.last('result'))) this.counts.results++;
    for (const person of people) {
      if (vanishes) person.socket.terminate();
      else person.send({ type: 'leave' });
    }
    await Promise.all(people.map((person) => person.close()));
  }

  async comeOrGo(people, code) {
    const person = this.random.pick(people);
    const comeBack = async () => people.push(await this.enter(person.client, code));
    await this.random.pick([
      () => person.close().then(comeBack),
      () => (person.socket.terminate(), comeBack()),
      comeBack,
      async () => people.push(await this.enter(await this.newPlayer(), code)),
      () => person.send({ type: 'chat', text: 'Good game' }),
      () => person !== people[0] && person.send({ type: 'leave' }),
    ])();
  }

  async flood() {
    const { code, client } = await this.openRoom('maze', 'race');
    for (const message of [...NONSENSE, '{"type":"chat","text":"Hello"}']) {
      const flooder = await this.enter(client, code);
      for (const _ of range(3 * MESSAGE_BURST)) flooder.socket.send(message);
      await sleep(2000);
      if (flooder.last('error')?.code === 'rate_limited') this.counts.floodsCut++;
      await flooder.close();
    }
  }

  /** Keeps sending but reads nothing, while each input costs a whole view of a large maze. */
  async stall() {
    const { code, client } = await this.openRoom('maze', 'race', { width: 120, height: 120 });
    const staller = await this.enter(client, code, 'json');
    staller.send({ type: 'start' });
    staller.socket.pause();
    for (let beats = 600; beats > 0 && isOpen(staller); beats--) {
      for (const move of ['right', 'down', 'left', 'up']) {
        staller.send({ type: 'input', input: { move } });
      }
      await sleep(BEAT_MS);
    }
    if (!isOpen(staller)) this.counts.stallsCut++;
    staller.socket.terminate();
  }

  /** Neither sends nor reads, as a phone that has lost its network. */
  async fallSilent() {
    const { code, client } = await this.openRoom('snake', 'arena');
    const sleeper = await this.enter(client, code);
    sleeper.send({ type: 'start' });
    sleeper.socket.pause();
    await sleep(50_000);
    sleeper.socket.resume();
    await sleep(1000);
    if (!isOpen(sleeper)) this.counts.silencesCut++;
    sleeper.socket.terminate();
  }

  newPlayer() {
    return JsonClient.join(this.url);
  }

  /** A server whose machine is busy may refuse a room for a while. */
  async openRoom(game, mode, options) {
    const client = await this.newPlayer();
    for (const _ of range(60)) {
      const code = await client.createRoom(game, mode, options);
      if (code) {
        this.counts.rooms++;
        return { code, client };
      }
      await sleep(1000);
    }
    throw new Error('The server has refused every room for a minute');
  }

  async enter(client, code, format = this.random.pick(['json', 'binary'])) {
    const person = Object.assign(client.connect(code, `&format=${format}`), { client });
    await person.until('room');
    this.counts.visits++;
    return person;
  }
}
