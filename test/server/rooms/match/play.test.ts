import { beforeEach, describe, expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { snakeClassic } from '../../../../shared/games/snake/modes.ts';
import { sudokuRace } from '../../../../shared/games/sudoku/modes.ts';
import { DIRECTIONS, samePosition, step } from '../../../../shared/grid.ts';
import { defineMode } from '../../../../shared/match/mode.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { CLOSE_TRY_AGAIN } from '../../../../shared/protocol/server-messages.ts';
import { range } from '../../../../shared/range.ts';
import { routeThrough } from '../../../support/games/mazes.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

const MINUTE = 60_000;
const SHORT_MAZE = { size: 'easy', algorithm: 'prim' };
let world;

beforeEach(async () => {
  world = await TestHall.open();
});

const headOf = (guest) => guest.view.snakes[0].body[0];

describe('starting', () => {
  it('is immediate for a player alone, and happens once however often it is asked', async () => {
    const ann = await world.join('Ann', await world.create('Ann', 'snake', 'classic'));
    await ann.send({ type: 'start' }, { type: 'start' });
    expect(ann.all('room').map((room) => room.phase)).toEqual(['lobby', 'playing']);
    expect([ann.all('view').length, ann.error.code]).toEqual([1, 'match_in_progress']);
  });

  it('takes a 3 s countdown with company, in which nothing is shown and nothing moves', async () => {
    const code = await world.create('Ann', 'maze', 'race');
    const [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
    await ann.send({ type: 'start' });
    await bob.input({ move: 'right' }, { move: 'down' });
    await world.pass(2999);
    expect([bob.room.phase, bob.view]).toEqual(['countdown', undefined]);
    await world.pass(500);
    expect([bob.room.phase, bob.view.racers[1].at]).toEqual(['playing', [0, 0]]);
  });

  it('deals a new maze with the same options on restart, and stores the one given up', async () => {
    const [, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
    const [{ cells }, first] = [ann.view, ann.room.match.id];
    await ann.send({ type: 'restart' });
    expect(ann.view.cells).not.toEqual(cells);
    expect([ann.view.width, ann.room.phase, ann.result]).toEqual([20, 'playing', undefined]);
    expect((await world.replay(first)).standings[0]).toMatchObject({ resigned: true, score: null });
  });
});

describe('inputs', () => {
  let ann;
  const turnAt = (tick, turn) => ({ type: 'input', input: { turn }, tick });
  const loggedTicks = async () => {
    await world.pass(20_000);
    return (await world.replay(ann.result.matchId)).log.map(([tick]) => tick);
  };

  beforeEach(async () => {
    [, ann] = await world.play(['Ann'], 'snake', 'classic');
    await world.pass(1000);
  });

  it('are held until their tick', async () => {
    await ann.send(turnAt(130, 'down'));
    await world.pass(1501);
    expect(headOf(ann)).toEqual([7, 2]);
    expect(await loggedTicks()).toEqual([130]);
  });

  it('apply at the next tick when late or unstamped, and keep their order', async () => {
    await ann.send(
      turnAt(-5, 'down'),
      turnAt(undefined, 'left'),
      turnAt(90, 'down'),
      turnAt(70, 'right'),
    );
    expect(await loggedTicks()).toEqual([61, 61, 90, 90]);
  });

  it('are refused more than 2 s early', async () => {
    await ann.send(turnAt(181, 'up'), turnAt(180, 'down'));
    expect(ann.all('error').map((error) => error.code)).toEqual(['too_early']);
    expect(await loggedTicks()).toEqual([180]);
  });

  it('are dropped after the end, without an error', async () => {
    await loggedTicks();
    await ann.input({ turn: 'down' });
    expect([ann.error, ann.all('result').length]).toEqual([undefined, 1]);
  });
});

describe('pausing', () => {
  it('stops at the stated tick and resumes after a countdown', async () => {
    const [, ann] = await world.play(['Ann'], 'snake', 'classic');
    await ann.send({ type: 'pause', tick: 31 });
    await world.pass(MINUTE);
    await ann.input({ turn: 'down' });
    expect([ann.room.phase, headOf(ann)]).toEqual(['paused', [4, 1]]);
    await ann.send({ type: 'resume' });
    expect(ann.room.phase).toBe('countdown');
    await world.pass(1500 + 490);
    expect([ann.room.phase, headOf(ann)]).toEqual(['playing', [5, 1]]);
  });

  it('comes with a lost connection, and counts in a time', async () => {
    const [code, ann] = await world.play(['Ann'], 'maze', 'race', SHORT_MAZE);
    const route = routeThrough(ann.view);
    ann.drop();
    await world.pass(MINUTE);
    const back = await world.join('Ann', code);
    expect(back.room.phase).toBe('paused');
    await back.send({ type: 'resume' });
    await world.pass(1500);
    await back.walk(route);
    const [{ score, pausedMs }] = back.result.standings;
    expect(pausedMs).toBe(61_500);
    expect(score - pausedMs).toBeCloseTo(84 * (route.length - 1), -2);
  });

  it('is refused with company', async () => {
    const [, ann] = await world.play(['Ann', 'Bob'], 'maze', 'race');
    await ann.send({ type: 'pause' });
    expect([ann.error.code, ann.room.phase]).toEqual(['not_alone', 'playing']);
  });
});

describe('the result', () => {
  it('is told only once it is stored, with a replay that verifies, and again on rejoining', async () => {
    const [code, ann, bob] = await world.play(['Ann', 'Bob'], 'maze', 'race', SHORT_MAZE);
    world.isStoreDown = true;
    await bob.walk(routeThrough(bob.view));
    await ann.send({ type: 'resign' }, { type: 'resign' });
    await world.pass(5000);
    expect([bob.result, bob.room.phase]).toEqual([undefined, 'playing']);

    world.isStoreDown = false;
    await world.pass(4000);
    expect(bob.all('result')).toHaveLength(1);
    expect(bob.result.standings).toMatchObject([
      { seat: 1, place: 1, player: { name: 'Bob' }, board: 'maze-race-prim-easy' },
      { seat: 0, place: 2, score: null, board: null, unranked: 'unfinished' },
    ]);
    const replay = await world.replay(bob.result.matchId);
    expect([replay.standings, verifyReplay(MODES, replay).over]).toEqual([
      bob.result.standings,
      true,
    ]);
    expect((await world.join('Ann', code)).result).toEqual(bob.result);
  });

  it('makes a loser of whoever leaves, even in the countdown', async () => {
    const code = await world.create('Ann', 'maze', 'race', SHORT_MAZE);
    const [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
    await ann.send({ type: 'start' });
    await ann.send({ type: 'leave' });
    await world.pass(3001);
    await bob.walk(routeThrough(bob.view));
    expect(bob.result.standings[1]).toMatchObject({ player: { name: 'Ann' }, resigned: true });
    expect(bob.names).toEqual(['Bob']);
  });

  it('comes for rounds that are drawn for five minutes because nobody moves', async () => {
    const [, ann] = await world.play(['Ann', 'Bob'], 'snake', 'battle');
    await world.pass(MINUTE);
    const [head, neck] = ann.view.snakes[0].body;
    await ann.input({ turn: DIRECTIONS.find((way) => samePosition(step(neck, way), head)) });
    await world.pass(5 * MINUTE - 1000);
    expect(ann.room.phase).toBe('playing');
    await world.pass(2000);
    expect(ann.result.standings.map(({ place }) => place)).toEqual([1, 1]);
  });

  it('comes for a match that everyone has left for five minutes', async () => {
    const [, ann, bob] = await world.play(['Ann', 'Bob'], 'maze', 'race');
    const { id } = ann.room.match;
    for (const guest of [ann, bob]) guest.drop();
    await world.pass(5 * MINUTE - 1);
    expect(await world.store.replay(id)).toBeUndefined();
    await world.pass(1000);
    expect([verifyReplay(MODES, await world.replay(id)).over, world.hall.size]).toEqual([true, 0]);
  });
});

describe('a bad message', () => {
  it.each([
    ['truncated', '{"type":"inp', 'bad_message', /JSON/],
    ['not an object', '7', 'bad_message', /object/],
    ['of no known type', '{"type":"score","score":999}', 'bad_message', /^type/],
    ['mistyped', '{"type":"ready","ready":"yes"}', 'bad_message', /^ready: .*boolean/],
    [
      'a fractional tick',
      '{"type":"input","input":{"move":"up"},"tick":1.5}',
      'bad_message',
      /^tick/,
    ],
    ['a wrong input', '{"type":"input","input":{"move":"north"}}', 'bad_input', /^input.*up/],
    ['an event as an input', '{"type":"input","input":"end"}', 'bad_input', /^input/],
    [
      'a long chat line',
      JSON.stringify({ type: 'chat', text: 'a'.repeat(281) }),
      'bad_message',
      /280/,
    ],
    ['oversized', JSON.stringify({ type: 'chat', text: '王'.repeat(1400) }), 'too_large', /4096/],
    ['binary', Uint8Array.of(1, 2, 3), 'bad_message', /binary/],
    ['an unknown input number', Uint8Array.of(0, 0, 0, 1, 9, 9), 'bad_input', /no input/],
  ])(
    'that is %s gets its sender an error and nobody else anything',
    async (_, data, code, cause) => {
      const [, ann, bob] = await world.play(['Ann', 'Bob'], 'maze', 'race');
      const heard = ann.received.length;
      bob.connection.receive(data);
      await world.pass(100);
      expect(bob.all('error')).toEqual([
        { type: 'error', code, message: expect.stringMatching(cause) },
      ]);
      expect([ann.received.length, bob.closeCode]).toEqual([heard, undefined]);
    },
  );

  it('closes a connection that goes past its rate, and no sooner', async () => {
    const [, ann] = await world.play(['Ann'], 'sudoku', 'race');
    const burst = (count) =>
      ann.input(...range(count).map(() => ({ place: { cell: 0, digit: 0 } })));
    await world.pass(1000);
    await burst(240);
    await world.pass(1000);
    await burst(120);
    expect(ann.error).toBeUndefined();
    await burst(1);
    expect([ann.error.code, ann.closeCode]).toEqual(['rate_limited', CLOSE_TRY_AGAIN]);
  });
});

it.each(['advance', 'view', 'outcome'])(
  'ends only its own match, unranked, when %s throws',
  async (method) => {
    const rules = {
      ...snakeClassic.rules,
      mode: 'broken',
      [method](state, ...rest) {
        if (state.nextMoveTick > 10) throw new Error('Broken rules');
        return snakeClassic.rules[method](state, ...rest);
      },
    };
    world = await TestHall.open({ modes: [snakeClassic, defineMode(rules, { leaderboards: [] })] });
    const [, ann] = await world.play(['Ann'], 'snake', 'broken', { speed: 'fast' });
    const [, bob] = await world.play(['Bob'], 'snake', 'classic', { speed: 'fast' });
    await world.pass(501);
    const { matchId, standings } = ann.result;
    expect(standings).toMatchObject([{ score: null, board: null, unranked: 'error' }]);
    expect(world.logs).toContainEqual(expect.objectContaining({ level: 50, matchId }));
    expect((await world.replay(matchId)).seed).toHaveLength(64);
    expect(headOf(bob)).toEqual([8, 1]);
  },
);

it.each(['json', 'binary'])(
  'sends the same %s bytes on join, update and resume, whatever the secrets',
  async (format) => {
    const givens = '.'.repeat(80) + '1';
    const bytesFor = async (solution) => {
      const hall = await TestHall.open({
        modes: [
          defineMode(
            {
              ...sudokuRace.rules,
              start: (setup) => sudokuRace.rules.start({ ...setup, puzzle: { givens, solution } }),
            },
            { leaderboards: [] },
          ),
        ],
      });
      const code = await hall.create('Ann', 'sudoku', 'race');
      const first = await hall.join('Ann', code, { format });
      await first.send({ type: 'start' });
      await first.input({ place: { cell: 0, digit: 2 } });
      await hall.pass(100);
      first.drop();
      const second = await hall.join('Ann', code, { format });
      await second.send({ type: 'resume' });
      const text = [...first.received, ...second.received].map((data) =>
        Buffer.from(data).toString('latin1'),
      );
      return text.join('\n').replaceAll(code, 'code').replaceAll(first.room.match.id, 'match');
    };
    const bytes = await bytesFor('2'.repeat(81));
    expect(bytes).toContain(`2${givens.slice(1)}`);
    expect(await bytesFor('3'.repeat(81))).toBe(bytes);
  },
);
