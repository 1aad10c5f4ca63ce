import { beforeEach, describe, expect, it } from 'vitest';
import { mazeRace } from '../../../../shared/games/maze/modes.ts';
import { CLOSE_FOR_GOOD } from '../../../../shared/protocol/server-messages.ts';
import { range } from '../../../../shared/range.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const MINUTE = 60_000;
let world, code;

beforeEach(async () => {
  world = await TestHall.open();
  code = await world.create('Ann', 'maze', 'race', { size: 'easy' });
});

const joinAll = async (...names) => {
  const guests = [];
  for (const name of names) guests.push(await world.join(name, code));
  return guests;
};

describe('joining', () => {
  it('sends the room first, with the creator as host in the first seat', async () => {
    const [bob] = await joinAll('Bob');
    expect(bob.messages[0]).toMatchObject({
      type: 'room',
      code,
      game: 'maze',
      mode: 'race',
      options: { size: 'easy', algorithm: 'dfs', help: false },
      phase: 'lobby',
      you: 1,
      hostId: 'id-Ann',
      seats: [
        { player: player('Ann'), connected: false },
        { player: player('Bob'), connected: true },
      ],
    });
  });

  it('seats people in a mode that says outright that it takes no bots', async () => {
    world = await TestHall.open({ modes: [{ ...mazeRace, takesBots: false }] });
    code = await world.create('Ann', 'maze', 'race');
    const guests = await joinAll('Ann', 'Bob');
    expect(guests.map((guest) => guest.room.you)).toEqual([0, 1]);
  });

  it('seats one of two who ask for the last seat, and lets the other watch', async () => {
    await joinAll(...range(38).map(String));
    const pair = await Promise.all([world.join('Bob', code), world.join('Cat', code)]);
    expect(pair.map((guest) => guest.room.you)).toEqual([39, null]);
  });

  it('lets a late arrival watch, and seats them for the next match', async () => {
    const [ann] = await joinAll('Ann');
    await ann.send({ type: 'start' });
    const [bob] = await joinAll('Bob');
    await bob.input({ move: 'right' });
    expect([bob.room.you, bob.view.racers.length, bob.error.code]).toEqual([null, 1, 'not_seated']);
    await ann.send({ type: 'resign' });
    await ann.send({ type: 'start' });
    await world.pass(3001);
    expect([bob.room.you, bob.view.racers.length]).toEqual([1, 2]);
  });

  it('never seats someone who asked to watch', async () => {
    const bob = await world.join('Bob', code, { watch: true });
    expect([bob.room.you, bob.names, bob.room.watcherCount]).toEqual([null, ['Ann'], 1]);
  });

  it('tells the room of a new name', async () => {
    const [, bob] = await joinAll('Ann', 'Bob');
    world.hall.publish({ kind: 'renamed', player: { id: 'id-Ann', name: 'Anna' } });
    expect(bob.names).toEqual(['Anna', 'Bob']);
  });
});

describe('returning', () => {
  it('gives the same seat at once, and the old connection can change nothing', async () => {
    const [ann, old] = await joinAll('Ann', 'Bob');
    const [fresh] = await joinAll('Bob');
    expect([fresh.room.you, old.error.code, old.closeCode]).toEqual([
      1,
      'replaced',
      CLOSE_FOR_GOOD,
    ]);
    await old.send({ type: 'leave' });
    old.drop();
    await world.pass(10 * MINUTE);
    expect(ann.room.seats[1]).toMatchObject({ player: player('Bob'), connected: true });
  });

  it('lists a player once, and not someone who left meanwhile', async () => {
    const [ann, , cat] = await joinAll('Ann', 'Bob', 'Cat');
    ann.drop();
    await cat.send({ type: 'leave' });
    expect((await world.join('Ann', code)).names).toEqual(['Ann', 'Bob']);
  });

  it('keeps a seat for the whole of a match, which goes on meanwhile', async () => {
    const [race, ann, bob] = await world.play(['Dan', 'Eve'], 'maze', 'race');
    bob.drop();
    await world.pass(4 * MINUTE);
    expect([ann.room.phase, ann.room.seats[1].connected]).toEqual(['playing', false]);
    const back = await world.join('Eve', race);
    expect([back.room.you, back.view]).toEqual([1, ann.view]);
  });

  it('keeps a player live in one room only', async () => {
    const [ann, bob] = await joinAll('Ann', 'Bob');
    bob.drop();
    await world.join('Bob', await world.create('Cat', 'maze', 'race'));
    await ann.send({ type: 'start' });
    expect(ann.view.racers).toHaveLength(1);
  });
});

describe('the host', () => {
  it('is the only one who can start or change options', async () => {
    const [ann, bob] = await joinAll('Ann', 'Bob');
    const configure = { type: 'configure', game: 'maze', mode: 'race', options: { size: 'hard' } };
    await bob.send({ type: 'start' }, configure);
    expect(bob.all('error').map((error) => error.code)).toEqual(['not_host', 'not_host']);
    await ann.send(configure);
    expect([bob.room.phase, bob.room.options.size, ann.error]).toEqual([
      'lobby',
      'hard',
      undefined,
    ]);
  });

  it('passes the role to the next person on leaving', async () => {
    const [ann, bob] = await joinAll('Ann', 'Bob', 'Cat');
    await ann.send({ type: 'leave' });
    expect([bob.room.hostId, bob.names]).toEqual(['id-Bob', ['Bob', 'Cat']]);
  });

  it('keeps seat and role for two minutes without a connection', async () => {
    const [ann, bob] = await joinAll('Ann', 'Bob');
    ann.drop();
    await world.pass(2 * MINUTE - 1);
    expect([bob.room.hostId, bob.names]).toEqual(['id-Ann', ['Ann', 'Bob']]);
    await world.pass(1);
    expect([bob.room.hostId, bob.names]).toEqual(['id-Bob', ['Bob']]);
  });

  it('hears who is ready, and everyone hears chat', async () => {
    const [ann, bob] = await joinAll('Ann', 'Bob');
    await bob.send({ type: 'ready', ready: true }, { type: 'chat', text: '  <b>go</b> ' });
    expect(ann.room.seats[1].ready).toBe(true);
    expect(ann.all('chat')).toEqual([
      { type: 'chat', id: expect.any(String), player: player('Bob'), text: '<b>go</b>' },
    ]);
  });
});

describe('closing', () => {
  it('leaves no room, alarm or row of 1,000 rooms that nobody joined', async () => {
    await world.pass(6 * MINUTE);
    const alarms = world.core.scheduler.size;
    for (const host of range(1000)) await world.create(`host ${host}`, 'snake', 'classic');
    await expect(world.create('one more', 'snake', 'classic')).rejects.toThrow(
      /full, at 1000 rooms/,
    );
    await world.pass(6 * MINUTE);
    expect([world.hall.size, world.core.scheduler.size]).toEqual([0, alarms]);
    expect(await world.store.openRoomRecords()).toEqual([]);
  });

  it('closes a host’s oldest empty room for a sixth, and refuses if none is empty', async () => {
    const codes = [code];
    while (codes.length < 5) codes.push(await world.create('Ann', 'maze', 'race'));
    await world.join('Bob', codes[0]);
    codes.push(await world.create('Ann', 'maze', 'race'));
    const open = await Promise.all(codes.map((each) => world.hall.find(each)));
    expect(open.map(Boolean)).toEqual([true, false, true, true, true, true]);
    for (const each of codes.slice(2)) await world.join(`guest of ${each}`, each);
    await expect(world.create('Ann', 'maze', 'race')).rejects.toThrow(/already host 5/);
  });
});
