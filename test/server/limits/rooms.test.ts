import { beforeEach, describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../../shared/grid.ts';
import { unpackFrame } from '../../../shared/protocol/frames.ts';
import { range } from '../../../shared/range.ts';
import { player, TestHall } from '../../support/server/test-hall.ts';

const address = '192.0.2.1';
const HUGE = { width: 200, height: 200 };

let world;
beforeEach(async () => {
  world = await TestHall.open();
});

async function open(name, game, mode, options) {
  await world.register(name);
  return (await world.hall.create({ player: player(name), address }, { game, mode, options })).code;
}

async function gather(count, game, mode, options, { from = 0, format } = {}) {
  const code = await open(`P${from}`, game, mode, options);
  const guests = [];
  for (const nth of range(count))
    guests.push(await world.join(`P${from + nth}`, code, { address, format }));
  await world.pass(1500);
  return guests;
}

it('large matches that are asked for in one instant begin one after another', async () => {
  const hosts = [];
  for (const from of range(5)) hosts.push(...(await gather(1, 'maze', 'race', HUGE, { from })));
  const playing = () => hosts.filter(({ room }) => room.phase === 'playing').length;
  for (const host of hosts) await host.send({ type: 'start' });
  await world.pass(50);
  expect(playing()).toBe(1);
  await world.pass(2000);
  expect(playing()).toBe(5);
});

describe('a crowded room', () => {
  it('tells everyone how things stand, and not of every change', async () => {
    const [seat, ...others] = await gather(200, 'maze', 'race');
    const last = others.at(-1);
    const before = last.all('room').length;
    for (const nth of range(101)) {
      await seat.send({ type: 'ready', ready: nth % 2 === 0 });
      await world.pass(10);
    }
    await world.pass(500);
    expect(last.all('room').length - before).toBeLessThan(25);
    expect(others.filter(({ room }) => !room.seats[0].ready)).toEqual([]);
  });

  it('refuses the chat that it cannot deliver, and delivers the rest to all in order', async () => {
    const guests = await gather(200, 'maze', 'race');
    for (const [nth, guest] of guests.entries()) await guest.send({ type: 'chat', text: `${nth}` });
    await world.pass(2000);
    const said = guests.flatMap(({ error }, nth) => (error ? [] : `${nth}`));
    expect([said.length, guests.at(-1).error.code]).toEqual([80, 'rate_limited']);
    for (const guest of guests) expect(guest.all('chat').map(({ text }) => text)).toEqual(said);
  });
});

it('scripts in a costly room get fewer views, and end on the latest', async () => {
  const racers = await gather(12, 'maze', 'race', { ...HUGE, fog: true, seed: 'a' });
  await racers[0].send({ type: 'start' });
  await world.pass(4000);
  for (const nth of range(12)) {
    for (const racer of racers) await racer.input({ run: DIRECTIONS[1 + (nth % 2)] });
    await world.pass(100);
  }
  await world.pass(3000);
  const { rules, state } = world.hall.peek(racers[0].room.code).state.matches.live.match;
  for (const [seat, racer] of racers.entries()) {
    expect(racer.view.racers).toEqual(rules.toJson(rules.view(state, seat)).racers);
    expect(racer.all('view').length).toBeLessThan(state.racers[seat].steps);
  }
});

it('scripts in a costly room get their last view before the result', async () => {
  const racers = await gather(30, 'maze', 'race', { ...HUGE, fog: true, seed: 'a' });
  await racers[0].send({ type: 'start' });
  await world.pass(8000);
  for (const direction of DIRECTIONS.slice(1, 3))
    for (const racer of racers) await racer.input({ run: direction });
  await world.pass(50);
  await racers[0].send({ type: 'end' });
  await world.pass(5000);
  for (const { messages } of racers) {
    const types = messages.map(({ type }) => type);
    expect(types.lastIndexOf('view')).toBeLessThan(types.indexOf('result'));
  }
});

it('connecting again gives no fresh burst of messages', async () => {
  const [code, ann] = await world.play(['Ann'], 'sudoku', 'race');
  const pings = range(200).map((sentAt) => ({ type: 'ping', sentAt }));
  await ann.send(...pings);
  const again = await world.join('Ann', code);
  await again.send(...pings);
  expect([again.all('pong').length, again.error.code]).toEqual([39, 'rate_limited']);
});

it('a room of bots that its host has left still counts among their five', async () => {
  for (const _ of range(5)) {
    const ann = await world.join('Ann', await open('Ann', 'snake', 'arena'));
    await ann.send({ type: 'sit', seated: false }, { type: 'addBot' }, { type: 'start' });
    await ann.send({ type: 'leave' });
  }
  await expect(open('Ann', 'snake', 'arena')).rejects.toMatchObject({ code: 'too_many_rooms' });
});

it('one address’s empty rooms make way for its new ones', async () => {
  for (const nth of range(320)) await open(`P${nth >> 2}`, 'snake', 'arena');
  expect(world.hall.size).toBe(300);
});

it('large deals use up an address’s storage for a while, but leave it small ones', async () => {
  const [ann] = await gather(1, 'maze', 'race', HUGE, { format: 'binary' });
  for (const _ of range(20)) {
    await ann.send({ type: 'restart' });
    await world.pass(400);
  }
  const [bob] = await gather(1, 'snake', 'classic', {}, { from: 1 });
  await bob.send({ type: 'start' });
  expect([ann.error.code, ann.room.phase, bob.room.phase]).toEqual([
    'rate_limited',
    'playing',
    'playing',
  ]);
  const unplayed = await world.store.matchesOf('id-P0', { limit: 100, offset: 0 }, '');
  expect(new Set(unplayed.map(({ replay }) => replay))).toEqual(new Set(['expired']));
});

it.each([
  ['maze', 'race', { fog: true }, 30, (nth) => ({ run: DIRECTIONS[nth % 4] })],
  ['snake', 'arena', {}, 30, (nth) => ({ turn: DIRECTIONS[nth % 4] })],
  ['tetris', 'ultra', {}, 6, (nth) => ({ action: nth % 2 ? 'left' : 'right' })],
  ['sudoku', 'race', {}, 1, (nth) => ({ mark: { cell: nth % 81, digit: 1 } })],
])(
  'a class of 60 at one address meets no limit in %s %s',
  async (game, mode, options, size, input) => {
    const rooms = [];
    for (const nth of range(60 / size))
      rooms.push(await gather(size, game, mode, options, { from: nth * size, format: 'binary' }));
    const pupils = rooms.flat();
    for (const pupil of pupils)
      await pupil.send({ type: 'chat', text: 'hi' }, { type: 'ready', ready: true });
    for (const [host] of rooms) await host.send({ type: 'start' });
    await world.pass(3100);
    for (const nth of range(60)) {
      for (const { connection } of pupils)
        connection.receive(JSON.stringify({ type: 'input', input: input(nth) }));
      await world.pass(67);
    }
    expect(pupils.flatMap(({ error, closeCode }) => error ?? closeCode ?? [])).toEqual([]);
    expect(pupils.filter(({ room }) => room.phase !== 'playing')).toEqual([]);
  },
);

it('a watcher of tetris is sent the previews, and only a seat the pieces beyond', async () => {
  const [code] = await world.play(['Ann'], 'tetris', 'marathon');
  const queueOf = async (name, watch) => {
    const { received } = await world.join(name, code, { format: 'binary', watch });
    return unpackFrame(received.find((data) => typeof data !== 'string')).view.boards[0].queue;
  };
  expect([(await queueOf('Bob', true)).length, (await queueOf('Ann', false)).length]).toEqual([
    5, 15,
  ]);
});

it('a result that can never be written holds up no other room', async () => {
  const [[, ann], [, bob]] = [
    await world.play(['Ann'], 'snake', 'classic'),
    await world.play(['Bob'], 'snake', 'classic'),
  ];
  const { commit } = world.store;
  world.store.commit = (batch) =>
    batch.finished.some(({ replay }) => replay.id === ann.room.match.id)
      ? Promise.reject(new Error('invalid byte sequence'))
      : commit(batch);
  await ann.send({ type: 'resign' });
  await bob.send({ type: 'resign' });
  await world.pass(3000);
  expect([ann.result, bob.room.phase, world.core.journal.fault]).toEqual([
    undefined,
    'finished',
    'invalid byte sequence',
  ]);

  world.store.commit = commit;
  await world.pass(5000);
  expect([ann.room.phase, world.core.journal.fault]).toEqual(['finished', undefined]);
});
