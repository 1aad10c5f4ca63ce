import { expect, it } from 'vitest';
import { STANDARD } from '../../../../server/rooms/formats/standard.ts';
import { parseMatchConfig } from '../../../../server/rooms/match-config.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const ROUNDS = [
  { game: 'maze', mode: 'race', options: { width: 4, height: 4 } },
  { game: 'sudoku', mode: 'race', options: { level: 'easy' } },
];
const ROUND_MS = 10_000;

/** Timed rounds of several games that follow each other, made of nothing but the format's interface. */
function series(winners = [], isUnderWay = false) {
  return {
    ...STANDARD,
    forbids: { configure: { code: 'fixed_room', message: 'The rounds are set' } },
    deadlines({ live, start }, { modes }) {
      const round = ROUNDS[winners.length];
      if (live) return [{ atMs: live.setOffMs + ROUND_MS, act: () => live.end() }];
      const isDue = round && winners.length > 0 && !isUnderWay;
      return isDue ? [{ atMs: 0, act: () => start(parseMatchConfig(modes, round)) }] : [];
    },
    after: ({ type, result }) =>
      type === 'result'
        ? series([...winners, result.standings[0].player.name])
        : series(winners, true),
  };
}

it('a format alone can run a series of timed rounds across games', async () => {
  const world = await TestHall.open();
  await world.register('Ann');
  const { code } = await world.hall.create({ player: player('Ann') }, ROUNDS[0], {
    format: series(),
  });
  const [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
  await ann.send({ type: 'configure', game: 'snake', mode: 'arena' });
  expect([ann.error.code, ann.room.can]).toEqual([
    'fixed_room',
    expect.not.arrayContaining(['configure']),
  ]);

  await ann.send({ type: 'start' });
  await world.pass(4 * ROUND_MS);
  const replays = await Promise.all(bob.all('result').map(({ matchId }) => world.replay(matchId)));
  expect(replays.map(({ game, ticks }) => [game, ticks])).toEqual([
    ['maze', 601],
    ['sudoku', 601],
  ]);
  expect(bob.room.phase).toBe('finished');
});
