import { describe, expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { range } from '../../../../shared/range.ts';
import { batchOf, contest } from '../../../support/server/batches.ts';
import { COUNTDOWN_MS, CupRoom, ULTRA } from '../../../support/server/cup-room.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const THREE = ['Ann', 'Bob', 'Cat'];
const ultras = (count, teams) => ({ rounds: Array(count).fill(ULTRA), teams });
const crowd = (size) => range(size).map((nth) => `Pupil ${nth}`);

async function underWay(names, plan) {
  const room = await CupRoom.open(names, plan);
  await room.start();
  return room;
}

describe('a cup', () => {
  it('goes from round to round by itself, and ends on a table', async () => {
    const room = await underWay(THREE, ultras(2));
    await room.finishRound({ Ann: 3, Bob: 2, Cat: 1 });
    expect(room.rows).toEqual(['1 Ann 100 = 100', '2 Bob 67 = 67', '3 Cat 34 = 34']);
    await room.waitOutBreak();
    expect(room.cup).toMatchObject({ round: 2, rounds: 2, finished: false });
    await room.finishRound({ Bob: 2, Cat: 2 });
    expect(room.rows).toEqual(['1 Bob 67 100 = 167', '2 Cat 34 100 = 134', '3 Ann 100 0 = 100']);
    expect(room.cup.finished).toBe(true);
    for (const { matchId } of room.cup.schedule)
      expect(verifyReplay(MODES, await room.world.replay(matchId)).over).toBe(true);
  });

  it('goes on by itself on a clock that moves between any two readings', async () => {
    const world = await TestHall.open();
    world.clock.now = () => (world.clock.nowMs += 0.001);
    await world.restart();
    const room = await CupRoom.open(THREE, ultras(2), world);
    await room.start();
    await room.finishRound({ Ann: 1 });
    await room.waitOutBreak();
    expect(room.cup.round).toBe(2);
  });

  it('can be played in every mode that has a winner, and each round keeps to its time', async () => {
    const modes = MODES.filter(({ rules }) => rules.seats.max > 1 && !rules.isCooperative);
    const rounds = modes.map(({ game, name }) => ({ game, mode: name, seconds: 2 }));
    const room = await underWay(['Ann', 'Bob'], { rounds });
    for (const { game, mode } of rounds) {
      expect(room.host.room).toMatchObject({ game, mode, phase: 'playing' });
      await room.world.pass(2100);
      expect(room.host.room.phase).toBe('finished');
      await room.waitOutBreak();
    }
    expect(room.cup.table.map(({ total }) => total)).toEqual([0, 0]);
    expect(room.cup.finished).toBe(true);
  });

  it('places people by progress when time runs out', async () => {
    const room = await underWay(THREE, { rounds: [{ game: 'sudoku', mode: 'race', seconds: 5 }] });
    const { givens, solution } = (await room.world.hall.find(room.code)).state.matches.live.match
      .state;
    const blanks = range(81).filter((cell) => givens[cell] === '.');
    const right = (cell) => ({ place: { cell, digit: Number(solution[cell]) } });
    const wrong = (cell) => ({ place: { cell, digit: (Number(solution[cell]) % 9) + 1 } });
    await room.guests.Ann.input(...blanks.slice(0, 9).map(wrong));
    await room.guests.Bob.input(...blanks.slice(0, 1).map(right));
    await room.guests.Cat.input(...blanks.slice(0, 2).map(right));
    await room.finishRound();
    expect(room.rows).toEqual(['1 Cat 100 = 100', '2 Bob 67 = 67', '3 Ann 34 = 34']);
  });

  it.each([
    ['a chosen seed', { ...ULTRA, options: { seed: 'a' } }, /Round 2: .*seed or puzzle/],
    [
      'a chosen puzzle',
      { game: 'sudoku', mode: 'race', options: { puzzle: '.'.repeat(81) } },
      /seed or puzzle/,
    ],
    ['a mode with too few seats', { game: 'snake', mode: 'classic' }, /seats 1, and 3 are here/],
    ['a mode without a winner', { game: 'sudoku', mode: 'coop' }, /needs a winner/],
    ['an unknown mode', { game: 'snake', mode: 'golf' }, /Round 2: There is no snake mode/],
  ])('refuses %s, and keeps the plan that it had', async (_, round, message) => {
    const room = await CupRoom.open(THREE, ultras(3));
    await room.host.send({ type: 'cup', rounds: [ULTRA, round] });
    expect(room.host.error.message).toMatch(message);
    expect(room.cup.rounds).toBe(3);
  });

  it('takes 20 rounds and no more, and only from the host', async () => {
    const room = await CupRoom.open(THREE, ultras(20));
    await room.host.send({ type: 'cup', ...ultras(21) });
    await room.guests.Bob.send({ type: 'cup', ...ultras(1) });
    expect([room.host.error.code, room.guests.Bob.error.code]).toEqual(['bad_message', 'not_host']);
    expect(room.cup.rounds).toBe(20);
  });

  it('seats a late arrival at the next round, even in a mode that people can drop into', async () => {
    const arena = { game: 'snake', mode: 'arena', seconds: 5 };
    const room = await underWay(['Ann', 'Bob'], { rounds: [arena, ULTRA] });
    const cat = await room.join('Cat');
    expect(cat.room.you).toBeNull();
    await room.finishRound();
    await room.waitOutBreak();
    await room.finishRound({ Cat: 1 });
    expect(room.rows[0]).toBe('1 Cat 0 100 = 100');
  });

  it('keeps the points of someone who drops out, and takes them back', async () => {
    const room = await underWay(THREE, ultras(3));
    await room.finishRound({ Ann: 1, Bob: 2, Cat: 3 });
    await room.guests.Cat.send({ type: 'leave' });
    await room.waitOutBreak();
    await room.finishRound({ Ann: 1, Bob: 2 });
    await room.join('Cat');
    await room.waitOutBreak();
    await room.finishRound({ Ann: 1, Bob: 2, Cat: 3 });
    expect(room.rows).toContain('2 Cat 100 0 100 = 200');
  });

  it.each(['snake arena', 'maze treasure', 'tetris ultra'])(
    'scores those who give up or leave in %s, and seats the former again',
    async (name) => {
      const [game, mode] = name.split(' ');
      const room = await underWay(THREE, { rounds: [{ game, mode, seconds: 5 }, ULTRA] });
      const { inputs } = MODES.find((each) => each.name === mode).rules;
      for (const guest of Object.values(room.guests)) await guest.input(inputs[0]);
      await room.world.pass(500);
      await room.guests.Bob.send({ type: 'resign' });
      await room.guests.Cat.send({ type: 'leave' });
      await room.finishRound();
      await room.waitOutBreak();
      expect(room.cup.table.map(({ total }) => total > 0)).toEqual([true, true, true]);
      expect(room.host.names).toEqual(['Ann', 'Bob']);
    },
  );

  it('says how long a round will be, if its mode has a shorter clock of its own', async () => {
    const rounds = ['maze treasure', 'snake arena', 'tetris ultra', 'maze keys'].map((name) =>
      name.split(' '),
    );
    const room = await CupRoom.open(THREE, {
      rounds: rounds.map(([game, mode]) => ({ game, mode })),
    });
    expect(room.cup.schedule.map(({ seconds }) => seconds)).toEqual([60, 180, 120, 600]);
  });

  it('waits while everyone is away, and ends with its room', async () => {
    const room = await underWay(THREE, ultras(3));
    await room.finishRound({ Ann: 1 });
    const { id } = room.cup;
    for (const guest of Object.values(room.guests)) guest.drop();
    await room.world.pass(10 * 60_000);
    const { cup } = await room.world.store.cup(id);
    expect([cup.finished, cup.table[0].points]).toEqual([true, [100]]);
  });

  it('keeps its bots through a round that has none', async () => {
    const room = await CupRoom.open(['Ann'], {
      rounds: [ULTRA, { game: 'sudoku', mode: 'race', seconds: 2 }, ULTRA],
    });
    await room.host.send({ type: 'addBot', strength: 'hard' });
    await room.start();
    for (const _ of range(3)) {
      await room.finishRound();
      await room.waitOutBreak();
    }
    expect(room.cup.table[0]).toMatchObject({ player: { bot: true }, points: [100, 0, 100] });
  });
});

describe("a cup's host", () => {
  it('can hold between rounds for as long as they like', async () => {
    const room = await underWay(THREE, ultras(2));
    await room.host.send({ type: 'hold' });
    await room.finishRound({ Ann: 1 });
    await room.world.pass(4 * 60_000);
    expect(room.cup).toMatchObject({ round: 1, held: true, startsAtMs: null });
    await room.host.send({ type: 'hold', held: false });
    await room.waitOutBreak();
    expect([room.cup.round, room.host.room.phase]).toEqual([2, 'playing']);
  });

  it('can skip the round under way or the next, and a second press skips no other', async () => {
    const room = await underWay(THREE, ultras(3));
    await room.drop({ Ann: 1 });
    await room.host.send({ type: 'skip', round: 1 }, { type: 'skip', round: 1 });
    await room.world.pass(1000);
    await room.host.send({ type: 'skip', round: 2 }, { type: 'skip', round: 2 });
    await room.waitOutBreak();
    await room.finishRound({ Bob: 1 });
    expect(room.rows[0]).toBe('1 Bob 0 0 100 = 100');
    expect(room.cup.schedule.map(({ matchId }) => matchId)).toEqual([
      null,
      null,
      expect.any(String),
    ]);
  });

  it('moves no rating by skipping a round', async () => {
    const room = await underWay(['Ann', 'Bob'], { rounds: [{ game: 'tetris', mode: 'versus' }] });
    await room.drop({ Ann: 1, Bob: 1 });
    await room.host.send({ type: 'skip' });
    await room.world.pass(1000);
    expect(await room.world.store.meanRatings(['id-Ann', 'id-Bob'])).toEqual({});
  });

  it('can end it early, and the round under way counts as it stands', async () => {
    const room = await underWay(THREE, ultras(5));
    await room.drop({ Bob: 2, Cat: 1 });
    await room.host.send({ type: 'endCup' });
    await room.waitOutBreak();
    expect(room.rows).toEqual(['1 Bob 100 = 100', '2 Cat 67 = 67', '3 Ann 0 = 0']);
    expect([room.cup.finished, room.host.room.phase]).toEqual([true, 'finished']);
  });

  it('cannot change what is played until it is over, and can then play on', async () => {
    const room = await underWay(THREE, ultras(2));
    await room.finishRound({ Ann: 1 });
    const [configure, { id }] = [{ type: 'configure', game: 'maze', mode: 'keys' }, room.cup];
    await room.host.send(configure, { type: 'cup', ...ultras(1) }, { type: 'restart' });
    expect(room.host.all('error').map(({ code }) => code)).toEqual(
      Array(3).fill('cup_in_progress'),
    );
    await room.host.send({ type: 'endCup' }, { type: 'cup', ...ultras(1) });
    expect([room.cup.id === id, room.rows[0]]).toEqual([false, '1 Ann  = 0']);
    await room.host.send(configure);
    expect(room.cup).toBeNull();
    await room.world.pass(1000);
    expect((await room.world.store.cup(id)).cup.table[0].total).toBe(100);
  });
});

describe('teams', () => {
  const teamsOf = ({ cup }) =>
    cup.teams.map(({ team }) =>
      cup.table.filter((row) => row.team === team).map((row) => row.player.name),
    );

  it('score the mean of their members, so that size is no advantage', async () => {
    const room = await CupRoom.open([...THREE, 'Dan'], ultras(1, 2));
    for (const name of [...THREE, 'Dan'])
      await room.host.send({
        type: 'team',
        playerId: player(name).id,
        team: Number(name === 'Bob'),
      });
    await room.start();
    await room.finishRound({ Ann: 4, Bob: 3, Cat: 2, Dan: 1 });
    expect(room.cup.teams).toEqual([
      { team: 1, place: 1, points: [75], total: 75 },
      { team: 0, place: 2, points: [58], total: 58 },
    ]);
  });

  it('are dealt by rating, with the best and the worst together', async () => {
    const world = await TestHall.open();
    for (const id of 'ABCD') await world.store.addPlayer({ id, name: id }, id, 0);
    await world.store.commit(
      batchOf({ finished: [contest('B A D C', world.epochMs, 'maze-race-rating')] }),
    );
    const code = (await world.hall.create({ player: { id: 'A', name: 'A' } }, ULTRA)).code;
    const [host] = await Promise.all([...'ABCD'].map((id) => world.join(id, code, { id })));
    await host.send({ type: 'cup', ...ultras(1, 2) });
    await world.pass(100);
    expect(teamsOf(host.room)).toEqual([
      ['B', 'C'],
      ['A', 'D'],
    ]);
  });

  it.each([2, 3, 4])('stay even, as %i of them, while people arrive', async (teams) => {
    const room = await CupRoom.open(crowd(5), ultras(1, teams));
    for (const name of crowd(11).slice(5)) await room.join(name);
    await room.world.pass(1000);
    const sizes = teamsOf(room).map(({ length }) => length);
    expect(sizes).toHaveLength(teams);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBe(1);
  });
});

describe.each([
  ['stopped', true],
  ['killed', false],
])('a cup whose server is %s', (_, clean) => {
  const PHASES = [
    'before its start',
    'in a countdown',
    'in a round',
    'at a result',
    'in a break',
    'after its end',
  ];

  it.each(PHASES)('%s counts each round once', async (phase) => {
    const room = await CupRoom.open(THREE, ultras(2, 2));
    const reach = async (reached, settleMs = 1000) => {
      await room.world.pass(settleMs);
      if (reached === phase) await room.restart({ clean });
    };
    const untilPlay = async () => {
      while (room.host.room.phase !== 'playing') await room.world.pass(100);
    };
    await reach('before its start');
    await room.host.send({ type: 'start' });
    await reach('in a countdown');
    await untilPlay();
    await room.drop({ Ann: 3, Bob: 2, Cat: 1 });
    await reach('in a round');
    await room.finishRound();
    await reach('at a result', 0);
    await reach('in a break');
    await untilPlay();
    await room.finishRound({ Ann: 3, Bob: 1, Cat: 2 });
    await reach('after its end');

    expect(room.rows).toEqual(['1 Ann 100 100 = 200', '2 Cat 34 67 = 101', '3 Bob 67 34 = 101']);
    await room.world.pass(COUNTDOWN_MS);
    const { cup } = await room.world.store.cup(room.cup.id);
    expect(room.cup).toMatchObject({ finished: true, table: cup.table, teams: cup.teams });
  });
});

describe('where there are too few seats', () => {
  it('those who sat out go first', async () => {
    const world = await TestHall.open();
    const [, host] = await world.play(crowd(11), 'snake', 'battle');
    expect(host.names).toEqual(crowd(8));
    await host.send({ type: 'end' });
    await world.pass(1000);
    await host.send({ type: 'start' });
    await world.pass(1000);
    expect(host.names).toEqual([...crowd(11).slice(8), ...crowd(5)]);
  });

  it.each(['tetris sprint', 'tetris ultra', 'tetris versus', 'snake arena'])(
    '%s seats 40',
    async (name) => {
      const world = await TestHall.open();
      const [, host] = await world.play(crowd(41), ...name.split(' '));
      await world.pass(1000);
      expect([host.room.phase, host.room.seats.length]).toEqual(['playing', 40]);
    },
  );
});
