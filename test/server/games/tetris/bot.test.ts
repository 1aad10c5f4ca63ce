import {
  tetrisDig,
  tetrisSprint,
  tetrisUltra,
  tetrisVersus,
} from '../../../../shared/games/tetris/modes.ts';
import { playWithBots } from '../../../support/games/bots.ts';
import { standingsOf, startMatch } from '../../../support/games/matches.ts';
import { expect, it } from 'vitest';
import { STRENGTHS } from '../../../../shared/match/strength.ts';
import { range } from '../../../../shared/range.ts';
import { playBots } from '../../../support/games/tetris-player.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

it('the strongest bot finishes 100 of 100 seeded sprints', () => {
  const finishes = range(100).filter(
    (seed) => playBots(tetrisSprint, ['hard'], seed).outcomes()[0].finish,
  );
  expect(finishes).toHaveLength(100);
});

it.each([tetrisSprint, tetrisUltra, tetrisDig])(
  'the stronger bot is ahead in a race of $name',
  (mode) => {
    const standings = standingsOf(
      playBots(mode, STRENGTHS, 'race', {
        options: mode.rules.scoring === 'time' ? { waitForAll: true } : {},
      }),
    );
    expect(standings.map(({ seat }) => STRENGTHS[seat])).toEqual(STRENGTHS.toReversed());
    expect(standings[3].score).toBeGreaterThan(0);
  },
);

it.each([
  ['easy', 'medium'],
  ['medium', 'hard'],
  ['hard', 'expert'],
])('%s loses at versus to %s', (...strengths) => {
  const match = playBots(tetrisVersus, strengths, 'duel');
  expect(match.outcomes().map(({ merit }) => merit)).toEqual([0, 2]);
  expect(match.state.versus.fighters[1].sent).toBeGreaterThan(10);
});

it('the expert sets up a T-spin double every ten seconds at least', () => {
  const match = startMatch(tetrisUltra);
  const clears = new Set();
  for (let tick = 20; tick < 3600; tick += 22) {
    playWithBots(match, ['expert'], tick);
    clears.add(match.state.boards[0].lastClear);
  }
  const spins = [...clears].filter((clear) => clear?.spin === 'full' && clear.lines === 2);
  expect(spins.length).toBeGreaterThanOrEqual(6);
});

it('the expert is offered only in tetris, and plays on in another game', async () => {
  const world = await TestHall.open();
  const ann = await world.join('Ann', await world.create('Ann', 'tetris', 'sprint'));
  const expert = { type: 'addBot', strength: 'expert' };
  await ann.send(
    expert,
    { type: 'configure', game: 'maze', mode: 'race', options: { size: 'easy' } },
    expert,
  );
  expect([ann.error.code, ann.room.seats.length]).toEqual(['no_bots', 2]);
  await ann.send({ type: 'start' });
  await world.pass(200_000);
  expect(ann.result.standings[0]).toMatchObject({ seat: 1, score: expect.any(Number) });
});

it('takes a seat in a room, and beats a player who does nothing round after round', async () => {
  const world = await TestHall.open();
  const ann = await world.join(
    'Ann',
    await world.create('Ann', 'tetris', 'versus', { seed: 'room' }),
  );
  await ann.send({ type: 'addBot', strength: 'hard' }, { type: 'start' });
  await world.pass(200_000);
  expect(ann.result.standings).toMatchObject([
    { seat: 1, score: 2 },
    { seat: 0, score: 0 },
  ]);
  expect(ann.view.boards[0].rows.at(-1)).toContain('G');
});

it('never plans a piece twice, though its plan comes back late', async () => {
  const world = await TestHall.open();
  const code = await world.create('Ann', 'tetris', 'sprint', { seed: 'late' });
  const [{ think }, placed] = [world, []];
  world.think = async (requests) => {
    placed.push(requests[0].view.boards[1].placed);
    await new Promise((resolve) => world.clock.after(500, resolve));
    return think(requests);
  };
  const ann = await world.join('Ann', code);
  await ann.send({ type: 'addBot', strength: 'hard' }, { type: 'start' });
  await world.pass(15_000);
  expect(placed.slice(0, 20)).toEqual(range(20));
});
