import { beforeEach, describe, expect, it } from 'vitest';
import { quickPlay } from '../../../server/rooms/formats/quick-play.ts';
import { bestListings } from '../../../server/rooms/listing.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { verifyReplay } from '../../../shared/match/replay.ts';
import { range } from '../../../shared/range.ts';
import { routeThrough } from '../../support/games/mazes.ts';
import { player, TestHall } from '../../support/server/test-hall.ts';

const MINUTE = 60_000;
const TINY = { width: 3, height: 3 };
const BATTLE = { game: 'snake', mode: 'battle' };
let world, code, ann, bob;

beforeEach(async () => {
  world = await TestHall.open();
  code = await world.create('Ann', 'maze', 'race', TINY);
  [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
});

const refusalFor = async (name) =>
  (await world.hall.find(code)).obstacleFor(player(name).id, {})?.code;

async function start() {
  await ann.send({ type: 'start' });
  await world.pass(3001);
}

async function raceWonBy(winner, loser) {
  await start();
  await winner.walk(routeThrough(winner.view));
  await loser.send({ type: 'resign' });
  await world.pass(100);
}

describe('the host', () => {
  it.each([
    { type: 'policy', locked: true },
    { type: 'addBot' },
    { type: 'remove', playerId: 'id-Ann' },
    { type: 'end' },
    { type: 'restart' },
  ])('alone may send %j', async (message) => {
    const before = ann.room;
    await bob.send(message);
    expect([bob.error.code, ann.room]).toEqual(['not_host', before]);
  });

  it('changes the game without anyone rejoining, and the tally of wins carries on, across a restart too', async () => {
    await raceWonBy(bob, ann);
    await ann.send({ type: 'configure', game: 'sudoku', mode: 'race' });
    expect(bob.room).toMatchObject({ game: 'sudoku', phase: 'lobby', you: 1 });
    await ann.send({ type: 'configure', game: 'maze', mode: 'race', options: TINY });
    await raceWonBy(bob, ann);
    await raceWonBy(ann, bob);
    await world.restart();
    expect((await world.join('Bob', code)).room.seats.map(({ wins }) => wins)).toEqual([1, 2]);
  });

  it('gives nobody a win by ending a race that nobody has finished', async () => {
    await start();
    await bob.walk(routeThrough(bob.view).slice(0, 1));
    await ann.send({ type: 'end' });
    await world.pass(100);
    expect(ann.result.standings.map(({ place }) => place)).toEqual([1, 2]);
    expect(ann.room.seats.map(({ wins }) => wins)).toEqual([0, 0]);
  });

  it('seats again those whom a smaller game had left watching', async () => {
    await ann.send({ type: 'configure', game: 'snake', mode: 'classic' });
    expect(bob.room.you).toBe(null);
    await ann.send({ type: 'configure', ...BATTLE });
    expect(bob.room.you).toBe(1);
  });

  it('locks the room against newcomers, but not against those who were in it', async () => {
    await ann.send({ type: 'policy', locked: true });
    bob.drop();
    await world.pass(3 * MINUTE);
    expect([await refusalFor('Bob'), await refusalFor('Cat')]).toEqual([undefined, 'locked']);
    await ann.send({ type: 'policy', locked: false });
    expect(await refusalFor('Cat')).toBeUndefined();
  });

  it('turns chat off and on', async () => {
    await ann.send({ type: 'policy', chat: false });
    await bob.send({ type: 'chat', text: 'lost' });
    await ann.send({ type: 'policy', chat: true });
    await bob.send({ type: 'chat', text: 'heard' });
    expect([bob.error.code, ann.all('chat').map(({ text }) => text)]).toEqual([
      'chat_off',
      ['heard'],
    ]);
  });

  it('ends a match with the standings so far, and can remove a player, for good', async () => {
    await start();
    await bob.walk(routeThrough(bob.view).slice(0, 1));
    await ann.send({ type: 'end' });
    expect(ann.result.standings[0].player.name).toBe('Bob');
    expect(verifyReplay(MODES, await world.replay(ann.result.matchId)).over).toBe(true);
    await ann.send({ type: 'remove', playerId: 'id-Bob' });
    expect([bob.error.code, ann.names]).toEqual(['removed', ['Ann']]);
    await world.restart();
    expect(await refusalFor('Bob')).toBe('removed');
  });

  it('runs a room without a seat, and stays its host across a restart', async () => {
    await world.join('Cat', code);
    await ann.send({ type: 'sit', seated: false });
    await world.restart();
    [bob, ann] = [await world.join('Bob', code), await world.join('Ann', code, { watch: true })];
    await world.join('Cat', code);
    await start();
    expect([ann.room.you, ann.room.hostId, ann.names, ann.view.racers.length]).toEqual([
      null,
      'id-Ann',
      ['Bob', 'Cat'],
      2,
    ]);
  });

  it('cannot start a battle alone', async () => {
    await bob.send({ type: 'leave' });
    await ann.send({ type: 'configure', ...BATTLE }, { type: 'start' });
    expect([ann.error.code, ann.room.phase]).toEqual(['too_few_players', 'lobby']);
  });
});

describe('a bot', () => {
  it('is labelled, plays through the log, comes back after a restart, and never ranks', async () => {
    await ann.send(
      {
        type: 'configure',
        game: 'maze',
        mode: 'race',
        options: { size: 'easy', algorithm: 'prim' },
      },
      { type: 'addBot', strength: 'hard' },
    );
    expect(bob.room.seats[2]).toMatchObject({
      player: { bot: true, strength: 'hard' },
      connected: true,
      ready: true,
    });
    await start();
    await world.pass(2000);
    await world.restart();
    [ann, bob] = [await world.join('Ann', code), await world.join('Bob', code)];
    await world.pass(2 * MINUTE);
    expect(ann.result.standings[0]).toMatchObject({
      seat: 2,
      score: expect.any(Number),
      board: null,
      unranked: 'bot',
    });
    expect(verifyReplay(MODES, await world.replay(ann.result.matchId)).over).toBe(true);
  });

  it('is shown only its own seat’s view', async () => {
    const [{ think }, asked] = [world, []];
    world.think = (requests) => (asked.push(...requests), think(requests));
    await ann.send(
      { type: 'configure', game: 'maze', mode: 'race', options: { fog: true } },
      { type: 'addBot' },
      { type: 'start' },
    );
    const { seed } = (await world.hall.find(code)).state.matches.live.match.header;
    expect(asked[0].view.chart.flat().filter(Boolean)).toHaveLength(25);
    expect(JSON.stringify(asked)).not.toContain(seed);
  });

  it('keeps nobody waiting once the people are done', async () => {
    await ann.send({ type: 'addBot', strength: 'easy' });
    await raceWonBy(ann, bob);
    expect(ann.result.standings.map(({ seat }) => seat)).toEqual([0, 2, 1]);
  });

  it('gives its seat to a person, is never host, and goes when the game has no bots', async () => {
    await ann.send({ type: 'configure', ...BATTLE }, ...range(7).map(() => ({ type: 'addBot' })));
    expect([ann.error.code, ann.names.length]).toEqual(['room_full', 8]);
    const cat = await world.join('Cat', code);
    await bob.send({ type: 'leave' });
    await ann.send({ type: 'leave' });
    expect([cat.room.hostId, cat.names.length]).toEqual(['id-Cat', 6]);
    await cat.send({ type: 'configure', game: 'sudoku', mode: 'race' }, { type: 'addBot' });
    expect([cat.names, cat.error.code]).toEqual([['Cat'], 'no_bots']);
  });
});

describe('the arena', () => {
  beforeEach(() =>
    ann.send({ type: 'configure', game: 'snake', mode: 'arena', options: { minutes: 1 } }),
  );

  it('lets people come and go in mid-match, across a restart, with a replay that verifies', async () => {
    await start();
    const cat = await world.join('Cat', code);
    expect([cat.room.you, cat.view.snakes.length]).toEqual([2, 3]);
    await bob.send({ type: 'resign' });
    await world.pass(5000);
    expect([bob.room.you, ann.view.snakes[1].alive]).toEqual([null, false]);
    await world.restart();
    const back = [
      await world.join('Ann', code),
      await world.join('Cat', code),
      await world.join('Bob', code),
    ];
    await world.pass(70_000);
    const { standings, matchId } = back[0].result;
    expect([
      back[2].room.you,
      standings.length,
      standings.some(({ resigned }) => resigned),
    ]).toEqual([1, 3, false]);
    expect(verifyReplay(MODES, await world.replay(matchId)).over).toBe(true);
  });

  it('goes on when someone joins a lone player who had paused', async () => {
    await bob.send({ type: 'leave' });
    await ann.send({ type: 'start' });
    await ann.send({ type: 'pause' });
    await world.join('Cat', code);
    await world.pass(3001);
    expect([ann.room.phase, ann.names]).toEqual(['playing', ['Ann', 'Cat']]);
  });

  it('gives a seat that was left to the 41st', async () => {
    await start();
    for (const name of range(38)) await world.join(`${name}`, code);
    const late = await world.join('Late', code);
    expect(late.room.you).toBe(null);
    await bob.send({ type: 'leave' });
    await world.pass(100);
    expect([late.room.you, ann.names[1]]).toEqual([1, 'Late']);
  });
});

describe('listing', () => {
  it('shows a room only while it is listed, unlocked and has someone in it', async () => {
    const shown = () => bestListings(world.hall.listings).length;
    const counts = [shown()];
    for (const change of [{ listed: true }, { locked: true }, { locked: false }]) {
      await ann.send({ type: 'policy', ...change });
      counts.push(shown());
    }
    await start();
    expect(bestListings(world.hall.listings)).toMatchObject([
      { code, host: player('Ann'), seated: 2, inPlay: true, joinable: false },
    ]);
    for (const guest of [ann, bob]) guest.drop();
    expect([...counts, shown()]).toEqual([0, 1, 0, 1, 0]);
  });

  it('quick play takes a listed room with a seat, and never a private one', async () => {
    const ask = async (name) =>
      (await quickPlay(world.core, { player: player(name) }, { game: 'maze', mode: 'race' })).code;
    const opened = await ask('Cat');
    (await world.hall.find(opened)).close();
    await ann.send({ type: 'policy', listed: true });
    expect([opened === code, await ask('Dan')]).toEqual([false, code]);
  });

  it('quick play brings two who ask together to one room, which starts with bots after 10 s', async () => {
    const rooms = await Promise.all(
      ['Cat', 'Dan'].map((name) => quickPlay(world.core, { player: player(name) }, BATTLE)),
    );
    expect(rooms[1].code).toBe(rooms[0].code);
    const [cat] = [await world.join('Cat', rooms[0].code), await world.join('Dan', rooms[0].code)];
    await world.pass(9999);
    expect(cat.room.phase).toBe('lobby');
    await world.pass(1);
    expect([cat.room.phase, cat.room.seats.map((seat) => seat.player.bot)]).toEqual([
      'countdown',
      [undefined, undefined, true, true],
    ]);
  });

  it('with PUBLIC_ROOMS and CHAT off lists nothing, pairs no strangers and carries no chat', async () => {
    world = await TestHall.open({ settings: { PUBLIC_ROOMS: 'off', CHAT: 'off' } });
    const rooms = [
      await quickPlay(world.core, { player: player('Cat') }, BATTLE),
      await quickPlay(world.core, { player: player('Dan') }, BATTLE),
    ];
    const cat = await world.join('Cat', rooms[0].code);
    await cat.send({ type: 'policy', listed: true }, { type: 'chat', text: 'hello' });
    expect([bestListings(world.hall.listings), rooms[0].code === rooms[1].code]).toEqual([
      [],
      false,
    ]);
    expect(cat.all('error').map((error) => error.code)).toEqual(['listing_off', 'chat_off']);
  });
});
