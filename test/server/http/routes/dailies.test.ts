import { expect, it } from 'vitest';
import { UPGRADE_DAY, writeMeta } from '../../../../server/store/db/meta.ts';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { range } from '../../../../shared/range.ts';
import { batchOf, finished } from '../../../support/server/batches.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';
import { answerOf, TestClub } from '../../../support/server/test-club.ts';
import { openSite } from '../../../support/server/test-site.ts';

const MONDAY_NOON = Date.UTC(2026, 0, 5, 12);

const optionsOf = async (client, game, query = '') =>
  (await client.get(`api/dailies${query}`)).challenges.find(({ board }) => board.game === game)
    .board.options;

async function start(club, client, path) {
  const socket = client.connect((await client.request('POST', path)).body.code);
  await socket.until('room');
  socket.send({ type: 'start' });
  return Object.assign(socket, { firstView: (await club.passUntil(socket, 'view')).view });
}

it('varies from a gentle Monday to a hard weekend, and the list of boards says how', async () => {
  const { world, stranger } = await openSite({}, '/', { epochMs: MONDAY_NOON });
  const levels = [];
  for (const _ of range(8)) {
    const { level } = await optionsOf(stranger, 'sudoku');
    expect(
      (await stranger.get('api/leaderboards')).boards.find(({ id }) => id === 'sudoku-daily')
        .options,
    ).toEqual({ level });
    levels.push(level);
    world.epochMs += DAY_MS;
  }
  expect(levels.join(' ')).toBe('easy standard standard hard hard extreme fiendish easy');
});

it("deals the day's own options in a room that was opened the day before", async () => {
  const club = await TestClub.open({ location: { epochMs: MONDAY_NOON } });
  const [ann, bob] = [await club.join(), await club.join()];
  const early = ann.connect((await ann.request('POST', 'api/dailies/sudoku')).body.code);
  await early.until('room');
  club.world.epochMs += DAY_MS;
  early.send({ type: 'start' });
  const { view } = await club.passUntil(early, 'view');
  expect([view.givens, early.last('room').options.level]).toEqual([
    (await start(club, bob, 'api/dailies/sudoku')).firstView.givens,
    'standard',
  ]);
});

it('offers a day that is over as practice on its own puzzle, and its runs as challenges only then', async () => {
  const club = await TestClub.open({ location: { epochMs: MONDAY_NOON } });
  const [ann, bob] = [await club.join(), await club.join()];
  const monday = await start(club, ann, 'api/dailies/tetris');
  monday.send({ type: 'input', input: { action: 'hardDrop' } });
  await club.passUntil(monday, 'view', ({ view }) => view.boards[0].placed === 1);
  monday.send({ type: 'resign' });
  const challenge = `api/challenges/${(await club.passUntil(monday, 'result')).matchId}/${ann.player.id}`;
  const answers = async () => [
    answerOf(await bob.request('GET', challenge)),
    answerOf(await bob.request('POST', challenge)),
  ];
  expect(await answers()).toEqual(['replay_secret', 'replay_secret']);
  for (const date of ['2026-01-06', '2030-01-01'])
    expect(answerOf(await bob.request('POST', `api/dailies/tetris?date=${date}&practice=1`))).toBe(
      'day_over',
    );

  club.world.epochMs += 5 * DAY_MS;
  const practice = await start(club, bob, 'api/dailies/tetris?date=2026-01-05&practice=1');
  expect([practice.firstView, practice.last('room').match.practice]).toEqual([
    monday.firstView,
    true,
  ]);
  expect([await answers(), (await bob.get('api/dailies')).streak]).toEqual([[200, 200], 0]);
});

onEachDatabase((beforeEachTest) => {
  let opened;
  beforeEachTest((each) => (opened = each));

  it('changes nothing until the midnight after an upgrade, however often the server restarts', async () => {
    await writeMeta(opened.db, 'dailies_vary_after', UPGRADE_DAY);
    const sudokuAt = async (epochMs, query) =>
      optionsOf(
        (await openSite({}, '/', { ...opened.location, epochMs })).stranger,
        'sudoku',
        query,
      );
    expect([
      await sudokuAt(MONDAY_NOON),
      await sudokuAt(MONDAY_NOON + DAY_MS),
      await sudokuAt(MONDAY_NOON + DAY_MS, '?date=2026-01-05'),
    ]).toEqual([{ level: 'extreme' }, { level: 'standard' }, { level: 'extreme' }]);
  });

  it('has a table for the week, from Monday to Sunday', async () => {
    const { world, stranger } = await openSite({}, '/', {
      ...opened.location,
      epochMs: MONDAY_NOON + 6 * DAY_MS,
    });
    const days = { '2026-01-04': 'BA', '2026-01-05': 'AB', '2026-01-11': 'AB' };
    const matches = Object.entries(days).flatMap(([daily, order]) =>
      [...order].map((id, place) => finished(id, 10 - place, 1, { board: 'snake-daily', daily })),
    );
    await world.store.commit(batchOf({ finished: matches }));
    const { entries } = await stranger.get('api/dailies/table?period=week&date=2026-01-07');
    expect(entries.map(({ player, points }) => [player.id, points])).toEqual([
      ['A', { snake: 200 }],
      ['B', { snake: 100 }],
    ]);
  });
});
