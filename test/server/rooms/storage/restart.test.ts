import { beforeEach, describe, expect, it, vi } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { routeThrough } from '../../../support/games/mazes.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const SHORT_MAZE = { size: 'easy', algorithm: 'prim' };
let world;

beforeEach(async () => {
  world = await TestHall.open();
});

describe.each([
  ['a clean stop', true],
  ['a crash', false],
])('after %s', (_, clean) => {
  const restart = async () => {
    if (!clean) await world.pass(500);
    await world.restart({ clean });
  };

  it('a race waits for its players, counts down and finishes, with the downtime on nobody’s clock', async () => {
    const [code, ann] = await world.play(['Ann', 'Bob'], 'maze', 'race', SHORT_MAZE);
    const route = routeThrough(ann.view);
    await ann.walk(route.slice(0, 20));
    await restart();

    const annAgain = await world.join('Ann', code);
    await world.pass(10_000);
    expect([annAgain.room.phase, annAgain.view]).toEqual(['paused', ann.view]);
    const bobAgain = await world.join('Bob', code);
    expect([bobAgain.room.phase, bobAgain.room.you]).toEqual(['countdown', 1]);
    await world.pass(3001);
    await annAgain.walk(route.slice(20));
    await bobAgain.walk(route);

    const { standings, matchId } = bobAgain.result;
    expect(standings[0].score).toBeLessThan(84 * route.length + 500);
    expect(verifyReplay(MODES, await world.replay(matchId)).over).toBe(true);
  });

  it('a race goes on after 20 s without a player who has not returned', async () => {
    const [code] = await world.play(['Ann', 'Bob'], 'maze', 'race');
    await restart();
    const ann = await world.join('Ann', code);
    await world.pass(19_999);
    expect(ann.room.phase).toBe('paused');
    await world.pass(3002);
    expect(ann.room.phase).toBe('playing');
  });

  it('a lone snake that got no input is where it was, and waits for resume without a pause charged', async () => {
    const [code, ann] = await world.play(['Ann'], 'snake', 'classic');
    await world.pass(2100);
    await restart();
    await restart();
    const back = await world.join('Ann', code);
    await world.pass(MINUTE);
    expect([back.room.phase, back.room.match.pauses, back.view]).toEqual(['paused', 0, ann.view]);
    await back.send({ type: 'resume' });
    await world.pass(MINUTE);
    expect(back.result.standings[0].board).toBe('snake-classic-slow');
  });

  it('a lobby keeps its code, options, seats and host, and a finished room its result', async () => {
    const [finished, cat] = await world.play(['Cat'], 'tetris', 'classic');
    await cat.send({ type: 'resign' });
    const lobby = await world.create('Ann', 'maze', 'race', SHORT_MAZE);
    await world.join('Bob', lobby);
    await restart();
    const bob = await world.join('Bob', lobby);
    expect(bob.room).toMatchObject({
      phase: 'lobby',
      you: 1,
      hostId: 'id-Ann',
      options: SHORT_MAZE,
    });
    expect((await world.join('Cat', finished)).result).toEqual(cat.result);
  });
});

it('charges a pause for the time that the server was up, and not for the time it was down', async () => {
  const [code, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
  await ann.send({ type: 'pause' });
  await world.pass(10_000);
  await world.restart({ downMs: DAY });
  const back = await world.join('Ann', code);
  await world.pass(5000);
  await back.send({ type: 'resume' });
  await world.pass(1500);
  await back.walk(routeThrough(back.view));
  expect(back.result.standings[0].pausedMs).toBe(16_500);
});

it.each([
  ['a gap', 50, []],
  ['entries out of order', 0, [9, 5].map((tick) => [tick, 0, { undo: true }])],
  ['an entry that is no input', 0, [[1, 0, { cheat: true }]]],
])('drops only the match whose journal has %s', async (_, position, entries) => {
  const [damaged, ann] = await world.play(['Ann'], 'sudoku', 'race');
  const [sound] = await world.play(['Bob'], 'sudoku', 'race');
  await world.pass(500);
  await world.store.commit({
    ...world.commits.at(-1),
    entries: [{ matchId: ann.room.match.id, position, entries }],
  });
  await world.restart();
  expect((await world.join('Ann', damaged)).room.phase).toBe('lobby');
  expect((await world.join('Bob', sound)).room.phase).toBe('paused');
});

describe('the journal', () => {
  it('writes twice a second while a match runs, and nothing while none does', async () => {
    const [, ann] = await world.play(['Ann'], 'sudoku', 'race');
    await world.pass(10_000);
    expect(world.commits).toHaveLength(20);
    expect(world.commits.flatMap((batch) => batch.entries)).toEqual([]);
    await ann.send({ type: 'pause' });
    await world.pass(1000);
    const written = world.commits.length;
    await world.pass(60 * MINUTE);
    expect(world.commits).toHaveLength(written);
  });

  it('loses nothing that was played while the store was failing', async () => {
    world.isStoreDown = true;
    const [code, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
    await ann.walk(routeThrough(ann.view).slice(0, 30));
    world.isStoreDown = false;
    await world.pass(4000);
    await world.restart({ clean: false });
    expect((await world.join('Ann', code)).view).toEqual(ann.view);
  });
});

describe('a lone match that is left', () => {
  async function leaveOne(game = 'tetris', mode = 'classic') {
    const [code, ann] = await world.play(['Ann'], game, mode);
    await ann.input(game === 'tetris' ? { action: 'hardDrop' } : { turn: 'down' });
    await world.pass(600);
    ann.drop();
    await world.pass(7 * MINUTE);
    return { code, view: ann.view, matchId: ann.room.match.id };
  }
  const savedCodes = async () => (await world.store.savedGames('id-Ann')).map(({ code }) => code);

  it('is parked out of memory, and comes back whole after a restart', async () => {
    const { code, view } = await leaveOne();
    await world.restart();
    expect([world.hall.size, await savedCodes()]).toEqual([0, [code]]);
    const back = await world.join('Ann', code);
    expect([back.room.phase, back.room.you, back.view]).toEqual(['paused', 0, view]);
    await back.send({ type: 'resume' });
    await world.pass(1500);
    await back.input({ action: 'hardDrop' });
    await world.pass(600);
    await world.restart();
    expect((await world.join('Ann', code)).view.boards[0].placed).toBe(2);
  });

  it('is read in one pass with all that are asked for at the same time', async () => {
    const left = [await leaveOne(), await leaveOne('snake'), await leaveOne('tetris', 'marathon')];
    const { store } = world.core;
    const reads = [vi.spyOn(store, 'room'), vi.spyOn(store, 'roomsByCode')];
    const rooms = await Promise.all(left.map(({ code }) => world.hall.find(code)));
    expect(rooms.map(({ state }) => state.matches.current.status.id)).toEqual(
      left.map(({ matchId }) => matchId),
    );
    expect(reads.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
  });

  it('is kept for 30 days', async () => {
    const { code } = await leaveOne();
    await world.restart({ downMs: 30 * DAY - 10 * MINUTE });
    await world.pass(MINUTE);
    expect(await savedCodes()).toEqual([code]);
    await world.pass(10 * MINUTE);
    expect([await savedCodes(), await world.hall.find(code)]).toEqual([[], undefined]);
  });

  it('can be discarded by its player and by nobody else', async () => {
    const { code } = await leaveOne();
    await expect(world.hall.discard(code, 'id-Bob')).rejects.toThrow(/no unfinished game/);
    await world.hall.discard(code, 'id-Ann');
    expect(await savedCodes()).toEqual([]);
  });
});
