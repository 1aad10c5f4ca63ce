import { beforeEach, describe, expect, it } from 'vitest';
import { quickPlay } from '../../../server/rooms/formats/quick-play.ts';
import { DAY_MS } from '../../../server/time/calendar.ts';
import { range } from '../../../shared/range.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { player, TestHall } from '../../support/server/test-hall.ts';

const MINUTE = 60_000;
const SHORT_MAZE = { size: 'easy', algorithm: 'prim' };
let world;

beforeEach(async () => {
  world = await TestHall.open({ settings: { MAX_ROOMS: '3' } });
});

describe('while the database fails', () => {
  it('a result waits untold, the log says so once, and it is stored once afterwards', async () => {
    const [, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
    world.isStoreDown = true;
    await ann.walk(routeThrough(ann.view));
    await world.pass(10 * MINUTE);
    expect([ann.view.racers[0].finished, ann.result]).toEqual([true, undefined]);
    world.isStoreDown = false;
    await world.pass(4000);
    expect([ann.all('result').length, await world.store.countMatches('id-Ann')]).toEqual([1, 1]);
    expect(world.logs.map(({ msg, err }) => err?.message ?? msg)).toEqual([
      'The disk is full',
      'Match stored',
      'The database takes writes again',
    ]);
  });

  it('a player who asks for a new game is told that the old one is over', async () => {
    const [, ann] = await world.play(['Ann'], 'sudoku', 'race');
    const oldId = ann.room.match.id;
    world.isStoreDown = true;
    await ann.send({ type: 'restart' });
    expect(ann.room.match).toMatchObject({ id: oldId, stop: 'over' });
    world.isStoreDown = false;
    await world.pass(4000);
    expect(ann.room.match).toMatchObject({ id: expect.not.stringMatching(oldId), stop: null });
  });

  it('retries slow down, but writes are back at their pace from the first that works', async () => {
    await world.play(['Ann'], 'sudoku', 'race');
    world.isStoreDown = true;
    await world.pass(20_000);
    world.isStoreDown = false;
    world.commits = [];
    await world.pass(9000);
    const [first, second] = world.commits;
    expect(second.clockMs - first.clockMs).toBe(500);
  });

  it('new games can be played until as many wait as the server has rooms', async () => {
    world.isStoreDown = true;
    const codes = [];
    for (const name of ['Ann', 'Bob', 'Cat']) {
      const [code, guest] = await world.play([name], 'sudoku', 'race');
      codes.push(code);
      guest.drop();
      await world.pass(6 * MINUTE);
    }
    await expect(world.create('Dan', 'maze', 'race')).rejects.toMatchObject({
      code: 'storage_down',
    });
    world.isStoreDown = false;
    expect((await world.join('Ann', codes[0])).room.phase).toBe('paused');
    expect(world.core.journal.backlog).toBe(0);
  });
});

it.each([-400 * DAY_MS, 400 * DAY_MS])(
  'a jump of the calendar by %i ms changes no match',
  async (jumpMs) => {
    const [parked, cat] = await world.play(['Cat'], 'sudoku', 'race');
    cat.drop();
    await world.pass(6 * MINUTE);
    const [, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
    const route = routeThrough(ann.view);
    world.epochMs += jumpMs;
    await world.pass(10 * MINUTE);
    await ann.walk(route);
    expect(ann.result.standings[0].score - 10 * MINUTE - 84 * route.length).toBeCloseTo(0, -2.5);
    expect((await world.join('Cat', parked)).room.phase).toBe('paused');
  },
);

it('a second crash, before a room was woken from the first, costs its match no time', async () => {
  const [code, ann] = await world.play(['Ann'], 'snake', 'classic');
  await world.pass(2100);
  const { roomsByCode } = world.store;
  world.store.roomsByCode = () => new Promise(() => undefined);
  world.life.isOver = true;
  void world.boot();
  await world.pass(0);
  await world.play(['Bob'], 'sudoku', 'race');
  await world.pass(20_000);
  world.store.roomsByCode = roomsByCode;
  await world.restart({ clean: false });
  expect((await world.join('Ann', code)).view).toEqual(ann.view);
});

it('a restart keeps who is ready and who has left', async () => {
  const [race, , , cat] = await world.play(['Ann', 'Bob', 'Cat'], 'maze', 'race');
  await cat.send({ type: 'leave' });
  const lobby = await world.create('Dan', 'maze', 'race');
  await (await world.join('Eve', lobby)).send({ type: 'ready', ready: true });
  await world.pass(100);
  await world.restart();
  expect((await world.join('Dan', lobby)).room.seats.map(({ ready }) => ready)).toEqual([
    false,
    true,
  ]);
  const ann = await world.join('Ann', race);
  await ann.send({ type: 'end' });
  expect(ann.names).toEqual(['Ann', 'Bob']);
});

it('a server whose rooms tick late refuses new ones until they keep time again', async () => {
  await world.play(['Ann'], 'tetris', 'ultra');
  const { clock } = world;
  const { after } = clock;
  clock.after = (ms, ring) => after(ms + 300, ring);
  await world.pass(20_000);
  await expect(world.create('Bob', 'maze', 'race')).rejects.toThrow(/too busy/);
  clock.after = after;
  await world.pass(10_000);
  expect(await world.create('Bob', 'maze', 'race')).toHaveLength(6);
});

it('the bots that fill a quick-play room are shown while a slow puzzle is dealt', async () => {
  const { code } = await quickPlay(
    world.core,
    { player: player('Ann') },
    { game: 'maze', mode: 'race' },
  );
  const ann = await world.join('Ann', code);
  world.deal = () => new Promise(() => {});
  await ann.send({ type: 'start' });
  expect([ann.room.phase, ann.names.length, ann.room.startsAtMs]).toEqual(['lobby', 4, null]);
});

it('a flood of restarts is refused before it gives up the match under way', async () => {
  const [, ann] = await world.play(['Ann'], 'tetris', 'sprint');
  for (const _ of range(30)) await ann.send({ type: 'restart' });
  expect([ann.error.message, ann.room.phase]).toEqual([
    expect.stringMatching(/bursts of 20/),
    'playing',
  ]);
  expect(await world.store.countMatches('id-Ann')).toBe(19);
});

it('a room holds 1,000 people, and tells of a crowd that gathers once a second', async () => {
  const [code, ann] = await world.play(['Ann'], 'sudoku', 'race');
  for (const index of range(999)) {
    await world.join(`W${index}`, code, { watch: true });
    await world.pass(5);
  }
  expect((await world.join('Late', code, { watch: true })).error.code).toBe('room_crowded');
  await world.pass(1000);
  expect(ann.room.watcherCount).toBe(999);
  expect(ann.all('room').length).toBeLessThan(30);
});

it.each([
  ['waits', false],
  ['is parked', true],
])('a timed run that %s after a restart is charged from 20 s on', async (_, leaves) => {
  const [code] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
  await world.restart();
  const there = leaves ? undefined : await world.join('Ann', code);
  await world.pass(10 * MINUTE);
  const ann = there ?? (await world.join('Ann', code));
  await ann.send({ type: 'resume' });
  await world.pass(1500);
  await ann.walk(routeThrough(ann.view));
  expect(ann.result.standings[0].pausedMs).toBe(10 * MINUTE - 20_000 + 1500);
});

it('a watcher who takes a seat gives up the one in another room', async () => {
  const [, playing] = await world.play(['Ann'], 'sudoku', 'race');
  const watching = await world.join('Ann', await world.create('Bob', 'maze', 'race'), {
    watch: true,
  });
  expect(playing.error).toBeUndefined();
  await watching.send({ type: 'sit', seated: true });
  expect(playing.error.code).toBe('replaced');
});
