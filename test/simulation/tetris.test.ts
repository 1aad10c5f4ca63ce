import { describe, expect, it } from 'vitest';
import { tetrisBot } from '../../server/games/tetris/bot.ts';
import { linesIn } from '../../shared/games/tetris/garbage.ts';
import { Match } from '../../shared/match/match.ts';
import { range } from '../../shared/range.ts';
import { randomFrom } from '../support/games/matches.ts';
import { chooseTetrisAction } from '../support/games/tetris-player.ts';
import { TestHall } from '../support/server/test-hall.ts';
import { SimulatedClient } from './simulated-client.ts';

async function startRoom(mode, options, seats) {
  const world = await TestHall.open();
  const code = await world.create('Player 0', 'tetris', mode, options);
  const clients = [];
  for (const seat of range(seats))
    clients.push(await SimulatedClient.join(world, `Player ${seat}`, code));
  clients[0].connection.send({ type: 'start' });
  return { world, clients };
}

/** Plays what `act` says on each frame, and notes the stack that the screen showed after each piece. */
function watch(client, seat, act) {
  const seen = { stacks: [], states: new Set() };
  const look = ({ boards }) => (seen.stacks[boards[seat].placed] ??= boards[seat].stack);
  client.everyFrame(({ view, tick, state }) => {
    seen.states.add(state);
    if (state !== 'running') return;
    look(view);
    const action = view.boards[seat].piece && act(view, Math.floor(tick));
    if (!action) return;
    client.connection.play({ action });
    look(client.connection.scene().view);
  });
  return seen;
}

/** Builds for four-line clears, with an action on each frame and a piece every `pieceTicks`. */
function playAtPace(client, seat, pieceTicks) {
  const random = randomFrom(seat);
  let [plan, dropTick] = [[], seat];
  return watch(client, seat, (view, tick) => {
    if (plan.length === 0) {
      const { inputs } = tetrisBot.think({ view, seat, tick, random, strength: 'medium' });
      plan = inputs.map(({ input }) => input.action);
    }
    if (plan.length === 1 && tick < dropTick) return undefined;
    if (plan.length === 1) dropTick = tick + pieceTicks;
    return plan.shift();
  });
}

/** From the server's log: each seat's stack after each piece, and the garbage that rose under it. */
function historyOf(live) {
  const [match, entries] = [new Match(live.rules, live.header), [...live.log]];
  const seats = live.header.players.map(() => ({ stacks: [], risen: 0 }));
  const garbageIn = (rows) => rows.filter((row) => row.includes('G')).length;
  while (match.tick < live.tick && !match.over) {
    const before = match.state.boards.map(({ stack }) => garbageIn(stack));
    while (entries[0]?.[0] === match.tick + 1) match.append(entries.shift());
    match.runTo(match.tick + 1);
    match.state.boards.forEach(({ placed, stack }, seat) => {
      seats[seat].stacks[placed] ??= stack;
      seats[seat].risen += Math.max(0, garbageIn(stack) - before[seat]);
    });
  }
  return seats;
}

async function passWithStalls(world, clients, seconds) {
  for (const _ of range(seconds / 10)) {
    for (const client of clients) {
      await world.pass(10_000 / clients.length);
      client.stall(300);
    }
  }
}

describe('at 150 ms round trip, 30 ms of jitter and a 300 ms stall every 10 s', () => {
  it('at 4 pieces a second every piece locks where it was seen, and garbage arrives once', async () => {
    const { world, clients } = await startRoom('versus', { seed: 'link', rounds: 9 }, 2);
    const seen = clients.map((client, seat) => playAtPace(client, seat, 15));
    await passWithStalls(world, clients, 60);
    const match = await clients[0].match();
    const { boards, versus } = match.state;
    expect(versus).toMatchObject({ round: 1, verdict: null });
    historyOf(match).forEach(({ stacks, risen }, seat) => {
      expect(stacks.length / (match.tick / 60)).toBeGreaterThan(3.9);
      expect(seen[seat].stacks.slice(0, stacks.length)).toEqual(stacks);
      expect(seen[seat].states).not.toContain('waiting');
      const cancelled = boards[seat].attack - versus.fighters[seat].sent;
      expect(risen).toBeGreaterThan(4);
      expect(risen + cancelled + linesIn(boards[seat].incoming)).toBe(
        versus.fighters[1 - seat].sent,
      );
    });
  });

  it.each([
    ['dropped at 4 a second', 15],
    ['left to lock by itself', Infinity],
  ])('at level 15 every piece locks where it was seen, when %s', async (_, pieceTicks) => {
    let pieces = 0;
    for (let seed = 0; pieces < 100; seed++) {
      const { world, clients } = await startRoom(
        'marathon',
        { seed: `${seed}`, startLevel: 15 },
        1,
      );
      let [placed, sinceTick] = [0, 0];
      const seen = watch(clients[0], 0, ({ boards: [board] }, tick) => {
        if (board.placed !== placed) [placed, sinceTick] = [board.placed, tick - 1];
        const action = chooseTetrisAction(board);
        if (tick - sinceTick >= pieceTicks) return 'hardDrop';
        return action === 'hardDrop' ? undefined : action;
      });
      await passWithStalls(world, clients, 20);
      const [{ stacks }] = historyOf(await clients[0].match());
      expect(seen.stacks.slice(0, stacks.length)).toEqual(stacks);
      expect(seen.states).not.toContain('waiting');
      pieces += stacks.length;
    }
  });

  it.each([
    [8, 2000],
    [40, 6000],
  ])(
    '%i players at 4 pieces a second cost under %i bytes a player-second',
    { timeout: 240_000 },
    async (seats, limit) => {
      const { world, clients } = await startRoom('versus', { seed: 'bytes' }, seats);
      clients.forEach((client, seat) => playAtPace(client, seat, 15));
      await world.pass(5000);
      const total = () => clients.reduce((sum, { bytes }) => sum + bytes.up + bytes.down, 0);
      const before = total();
      await passWithStalls(world, clients, 10);
      const { boards } = (await clients[0].match()).state;
      expect(boards.filter(({ alive, placed }) => alive && placed > 40)).toHaveLength(seats);
      expect((total() - before) / seats / 10).toBeLessThan(limit);
    },
  );
});

it('an attack that is sent during a stall of 2 s arrives once, and everyone agrees', async () => {
  const { world, clients } = await startRoom('versus', { seed: 'stall' }, 2);
  const [ann, bob] = clients;
  playAtPace(ann, 0, 15);
  while (!(ann.connection.scene()?.view.boards[0].attack > 0)) await world.pass(50);
  bob.stall(2000);
  await world.pass(1500);
  expect(bob.connection.scene().state).toBe('waiting');
  await world.pass(1000);
  const { state } = await ann.match();
  expect(state.versus.fighters[0].sent).toBe(4);
  for (const view of [state, ...clients.map(({ connection }) => connection.scene().view)])
    expect(view.boards[1].incoming).toMatchObject([{ lines: 4 }]);
});

describe('a client gains no time', () => {
  /** Bob's board after 25 s, with 4 lines waiting and one message from him every second. */
  async function boardAfter(message) {
    const world = await TestHall.open();
    const [code, , bob] = await world.play(['Ann', 'Bob'], 'tetris', 'versus', { seed: 'time' });
    const { match } = (await world.hall.find(code)).state.matches.live;
    match.state.boards[1].incoming = [{ lines: 4, hole: 0, readyTick: 66 }];
    for (const _ of range(25)) {
      if (message) await bob.send(message);
      await world.pass(1000);
    }
    return { board: bob.view.boards[1], error: bob.error?.code };
  }

  it('by sending nothing: gravity locks the piece and the garbage rises', async () => {
    const { board } = await boardAfter();
    expect([board.placed, board.rows.slice(-4)]).toEqual([1, Array(4).fill('.GGGGGGGGG')]);
  });

  it.each([
    ['in the past', 1, undefined],
    ['before the start', -600, undefined],
    ['in the far future', 1_000_000, 'too_early'],
  ])('by stamping its inputs %s', async (_, tick, error) => {
    const input = { action: 'leftWall' };
    const honest = await boardAfter(error ? undefined : { type: 'input', input });
    expect(await boardAfter({ type: 'input', input, tick })).toEqual({
      board: honest.board,
      error,
    });
    expect(honest.board).toMatchObject({ placed: 1, incoming: [] });
  });
});
