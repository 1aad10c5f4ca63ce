import { beforeEach, describe, expect, it } from 'vitest';
import { TestHall } from '../support/server/test-hall.ts';
import { SimulatedClient } from './simulated-client.ts';

let world;
beforeEach(async () => {
  world = await TestHall.open();
});

async function playAlone(game, mode, options) {
  const code = await world.create('Ann', game, mode, options);
  const ann = await SimulatedClient.join(world, 'Ann', code);
  ann.everyFrame(() => undefined);
  ann.connection.send({ type: 'start' });
  await world.pass(600);
  return [ann, () => world.hall.peek(code).state.matches.live];
}

describe.each([
  ['snake', 'classic'],
  ['tetris', 'marathon'],
])('a lone game of %s', (game, mode) => {
  it('pauses about half a second after its page falls silent, and only then shows as paused', async () => {
    const [ann, live] = await playAlone(game, mode);
    await world.pass(500);
    expect(live().isRunning).toBe(true);
    ann.stall(4000);
    ann.connection.pause();
    await world.pass(700);
    expect([live().timeline.stop, ann.connection.scene().state]).toEqual(['pause', 'waiting']);
    const { tick } = live().match;
    await world.pass(4000);
    expect([ann.connection.scene().state, live().match.tick]).toEqual(['paused', tick]);
  });

  it('costs no pause if its page stalls as it first draws the board', async () => {
    const code = await world.create('Ann', game, mode);
    const ann = await SimulatedClient.join(world, 'Ann', code);
    ann.everyFrame(() => undefined);
    ann.connection.send({ type: 'start' });
    await world.pass(400);
    ann.stall(900);
    await world.pass(1200);
    expect(world.hall.peek(code).state.matches.live.match.pauses).toEqual([]);
  });

  it('goes on for a script that is silent', async () => {
    const [, ann] = await world.play(['Ann'], game, mode);
    await world.pass(1500);
    expect(ann.room.phase).toBe('playing');
  });

  it('stands still while the server is frozen, and goes on at no cost', async () => {
    const [ann, live] = await playAlone(game, mode);
    const tick = live().currentTick;
    world.clock.jump(30_000);
    await world.pass(1500);
    expect(live().currentTick - tick).toBeLessThan(30);
    await world.pass(2000);
    expect([ann.connection.scene().state, live().match.pauses]).toEqual(['running', []]);
  });
});

it('a script’s match goes on from where the server froze', async () => {
  const [, ann] = await world.play(['Ann', 'Bob'], 'snake', 'arena');
  await world.pass(1000);
  const { tick } = ann.all('view').at(-1);
  world.clock.jump(30_000);
  await world.pass(500);
  expect(ann.all('view').at(-1).tick - tick).toBeOneOf([...Array(30).keys()].map((n) => n + 20));
});

it('a lone sprint counts its player in', async () => {
  const [ann] = await playAlone('tetris', 'sprint');
  expect(ann.connection.scene().state).toBe('countdown');
  await world.pass(1600);
  expect(ann.connection.scene().state).toBe('running');
});

it.each([
  ['the link silently drops', () => undefined],
  ['the link drops and the server crashes', () => world.restart({ clean: false, downMs: 500 })],
  ['the link drops and the server hears of it', (ann) => ann.hangUp()],
])('sudoku entries that are made as %s are sent again, once', async (_, meanwhile) => {
  const [ann, live] = await playAlone('sudoku', 'race', { level: 'hard' });
  const cell = live().match.header.puzzle.givens.indexOf('.');
  const marks = [1, 2, 3, 4, 5, 6].map((digit) => ({ mark: { cell, digit } }));
  // The first two reach the server, though the page never hears so.
  for (const mark of marks.slice(0, 2)) ann.connection.play(mark);
  ann.isOffline = true;
  for (const mark of marks.slice(2)) ann.connection.play(mark);
  await world.pass(200);
  await meanwhile(ann);
  await world.pass(12_000);
  ann.isOffline = false;
  await world.pass(10_000);
  ann.connection.send({ type: 'resume' });
  await world.pass(2000);
  expect([...live().match.log].flatMap(([, , what]) => (what.mark ? what : []))).toEqual(marks);
});
