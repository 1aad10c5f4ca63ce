import { beforeEach, describe, expect, it } from 'vitest';
import { ABANDON_MS } from '../../../../server/rooms/people/absences.ts';
import { openDaily } from '../../../../server/rooms/formats/daily.ts';
import { tetrisUltra } from '../../../../shared/games/tetris/modes.ts';
import { MAX_UNFINISHED_GAMES } from '../../../../shared/protocol/limits.ts';
import { range } from '../../../../shared/range.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

let world;
beforeEach(async () => {
  world = await TestHall.open();
});

async function leave({ isWorked }) {
  const [code, ann] = await world.play(['Ann'], 'tetris', 'marathon');
  if (isWorked) await ann.input({ action: 'hardDrop' });
  await world.pass(200);
  ann.drop();
  return { code, matchId: ann.room.match.id };
}
const listed = async () =>
  (await world.core.unfinishedGames.list('id-Ann')).map(({ code }) => code);

describe.each([
  ['at once', () => undefined],
  ['after a restart', () => world.restart()],
  ['once they are parked', () => world.pass(ABANDON_MS + 61_000)],
  [
    'once they are parked after a restart',
    () => world.restart().then(() => world.pass(ABANDON_MS + 61_000)),
  ],
])('%s', (_, wait) => {
  it.each(['worked blank', 'blank worked', 'worked blank worked', 'blank blank'])(
    'of the games "%s" every worked one is kept, and a blank one only if it is alone',
    async (kinds) => {
      const games = [];
      for (const kind of kinds.split(' '))
        games.unshift([kind, await leave({ isWorked: kind === 'worked' })]);
      await wait();
      const worked = games.filter(([kind]) => kind === 'worked');
      const expected = worked.length > 0 ? worked : games.slice(0, 1);
      expect(await listed()).toEqual(expected.map(([, { code }]) => code));
      expect(await world.store.countMatches('id-Ann')).toBe(0);
    },
  );
});

it('resigns the oldest game past the limit, whose points stand, and never a ranked daily', async () => {
  await world.register('Ann');
  const daily = await openDaily(world.core, { player: player('Ann') }, tetrisUltra);
  await (await world.join('Ann', daily.code)).send({ type: 'start' });
  const games = [];
  for (const _ of range(MAX_UNFINISHED_GAMES)) games.push(await leave({ isWorked: true }));
  await leave({ isWorked: false });
  await world.pass(10_000);
  expect(await world.store.countMatches('id-Ann')).toBe(0);

  games.push(await leave({ isWorked: true }));
  await world.pass(10_000);
  const [oldest, ...rest] = games;
  expect((await world.replay(oldest.matchId)).standings[0].board).toBe('tetris-marathon');
  expect(await listed()).toEqual([...rest.map(({ code }) => code).reverse(), daily.code]);
});

it.each([
  ['tetris', 'marathon', { action: 'hardDrop' }, { mode: 'versus' }, 'too_few_players'],
  ['tetris', 'marathon', { action: 'hardDrop' }, { options: { startLevel: 99 } }, 'bad_options'],
  ['sudoku', 'race', { fillMarks: true }, { options: { puzzle: '.'.repeat(81) } }, 'bad_options'],
])('a refused restart of %s %s changes nothing', async (game, mode, input, change, code) => {
  const [, ann] = await world.play(['Ann'], game, mode);
  await ann.input(input);
  await world.pass(100);
  const before = ann.room;
  await ann.send({ type: 'restart', ...change });
  await world.pass(100);
  expect([ann.error.code, ann.room, ann.result]).toEqual([code, before, undefined]);
});
