import { beforeEach, describe, expect, it } from 'vitest';
import { openDaily } from '../../../../server/rooms/formats/daily.ts';
import { quickPlay, QUICK_PLAY_WAIT_MS } from '../../../../server/rooms/formats/quick-play.ts';
import { ABANDON_MS } from '../../../../server/rooms/people/absences.ts';
import { HOLD_MS } from '../../../../server/rooms/people/roster.ts';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { tetrisUltra } from '../../../../shared/games/tetris/modes.ts';
import { routeThrough } from '../../../support/games/mazes.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const RACE = { game: 'maze', mode: 'race' };
const TINY = { width: 4, height: 4 };

let world;
beforeEach(async () => {
  world = await TestHall.open();
});

async function findQuickPlay(name) {
  await world.register(name);
  return (await quickPlay(world.core, { player: player(name) }, RACE)).code;
}

describe('nobody is dealt into a match while away', () => {
  it('from a quick-play lobby', async () => {
    const [ann, bob] = [
      await world.join('Ann', await findQuickPlay('Ann')),
      await world.join('Bob', await findQuickPlay('Bob')),
    ];
    bob.drop();
    await world.pass(QUICK_PLAY_WAIT_MS);
    expect([ann.room.phase, ann.names.length, ann.names.includes('Bob')]).toEqual([
      'countdown',
      4,
      false,
    ]);
  });

  it('from a result, and they get a seat again afterwards', async () => {
    const [code, ann, bob] = await world.play(['Ann', 'Bob', 'Cy'], 'maze', 'race', TINY);
    await ann.send({ type: 'end' });
    bob.drop();
    await ann.send({ type: 'start' });
    const back = await world.join('Bob', code);
    expect([back.names, back.room.you]).toEqual([['Ann', 'Cy'], null]);
    await ann.send({ type: 'end' });
    expect(back.room.you).toBe(2);
  });
});

describe.each([
  ['tetris', 'versus'],
  ['maze', 'race'],
])('a match of %s %s is not rated', (game, mode) => {
  it.each([
    ['that the host ends in its countdown', (ann) => ann.send({ type: 'end' })],
    ['for one who leaves in its countdown', (_, bob) => bob.send({ type: 'leave' })],
    ['for one who gives up in its countdown', (_, bob) => bob.send({ type: 'resign' })],
    ['for one whose page is closed before play', (_, bob) => bob.drop()],
    [
      'for one whose page is hidden throughout',
      (_, bob) => bob.send({ type: 'ping', sentAt: 0, hidden: true }),
    ],
  ])('%s', async (_, happen) => {
    const code = await world.create('Ann', game, mode);
    const [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
    await ann.send({ type: 'start' });
    await world.pass(1000);
    await happen(ann, bob);
    await world.pass(3000);
    if (!ann.result) await ann.send({ type: 'end' });
    const { ratings, standings } = await world.store.matchSummary(ann.result.matchId, '');
    expect([ratings, standings.find(({ seat }) => seat === 1).unranked]).toEqual([[], 'absent']);
  });
});

it('quick play passes over a listed room once its host is idle', async () => {
  const code = await world.create('Ann', 'maze', 'race');
  await (await world.join('Ann', code)).send({ type: 'policy', listed: true });
  expect(await findQuickPlay('Bob')).toBe(code);
  await world.pass(15_000);
  expect(await findQuickPlay('Bob')).not.toBe(code);
});

it.each([
  ['is there when the hold ends', 0],
  ['looks in after the hold has ended', HOLD_MS + 1000],
])("a lone player's room closes though its last visitor %s", async (_, afterMs) => {
  const [code, ann] = await world.play(['Ann'], 'maze', 'race', TINY);
  await ann.walk(routeThrough(ann.view).slice(0, 1));
  ann.drop();
  await world.pass(afterMs);
  await world.join('Bob', code);
  await world.pass(HOLD_MS + ABANDON_MS);
  expect(world.hall.size).toBe(0);
});

it('a friend is sent on once the lone player has gone, whose game is kept', async () => {
  const [code, ann] = await world.play(['Ann'], 'maze', 'race', TINY);
  await ann.walk(routeThrough(ann.view).slice(0, 1));
  const bob = await world.join('Bob', code);
  ann.drop();
  expect(bob.room.seats[0].connected).toBe(false);
  await world.pass(HOLD_MS);
  expect([bob.error.code, bob.closeCode]).toEqual(['player_left', 4000]);
  expect((await world.join('Ann', code)).view).toEqual(ann.view);
});

it.each([
  [
    'has sat down elsewhere',
    async () => world.join('Bob', await world.create('Bob', 'snake', 'arena')),
    0,
  ],
  ['has closed the page', (bob) => bob.drop(), HOLD_MS],
])('"wait for everyone" does not wait for one who %s', async (_, go, waitMs) => {
  const [, ann, bob] = await world.play(['Ann', 'Bob'], 'maze', 'race', {
    ...TINY,
    waitForAll: true,
  });
  await go(bob);
  expect(ann.result).toBeUndefined();
  await ann.walk(routeThrough(ann.view));
  await world.pass(waitMs + 200);
  expect(ann.result.standings.map(({ score }) => score !== null)).toEqual([true, false]);
});

describe('past midnight, a daily', () => {
  async function playLate() {
    world.epochMs += DAY_MS - 20_000;
    await world.register('Ann');
    const { code } = await openDaily(world.core, { player: player('Ann') }, tetrisUltra);
    const ann = await world.join('Ann', code);
    await ann.send({ type: 'start' });
    return [code, ann];
  }

  it('is practised for its own day, and leaves the new day’s attempt open', async () => {
    const [code, ann] = await playLate();
    await ann.send({ type: 'resign' });
    await world.restart();
    const back = await world.join('Ann', code);
    await back.send({ type: 'restart' });
    expect(back.room.match).toMatchObject({ daily: '2026-01-01', practice: true });
    const attempt = { playerId: 'id-Ann', game: 'tetris', day: '2026-01-02' };
    expect(await world.store.firstAttempt(attempt)).toBeUndefined();
  });

  it('says that midnight ended it, until the next run', async () => {
    const [, ann] = await playLate();
    await world.pass(21_000);
    expect(ann.room).toMatchObject({ phase: 'finished', endedByMidnight: true });
    await ann.send({ type: 'restart' });
    expect(ann.room.endedByMidnight).toBeUndefined();
  });
});
