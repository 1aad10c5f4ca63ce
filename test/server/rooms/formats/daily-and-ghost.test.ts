import { describe, expect, it } from 'vitest';
import { openDaily } from '../../../../server/rooms/formats/daily.ts';
import { openAgainstRun } from '../../../../server/rooms/formats/ghost-race.ts';
import { DAY_MS } from '../../../../server/time/calendar.ts';
import { MODES } from '../../../../shared/games/registry.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { routeThrough } from '../../../support/games/mazes.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

async function enter(world, name, opening) {
  const room = await world.hall.find((await opening).code);
  const guest = await world.join(name, room.code);
  await guest.send({ type: 'start' });
  await world.pass(guest.room.phase === 'countdown' ? 3001 : 0);
  return Object.assign(guest, { place: room, header: room.state.matches.live.match.header });
}

async function playDaily(world, name, id) {
  await world.register(name);
  const mode = MODES.find((mode) => mode.game === id && mode.daily);
  return enter(world, name, openDaily(world.core, { player: player(name) }, mode));
}

describe('a daily', () => {
  it.each([
    ['snake', { mode: 'classic', options: { speed: 'medium' } }],
    ['tetris', { mode: 'ultra' }],
    ['maze', { mode: 'race' }],
    ['sudoku', { mode: 'race' }],
  ])('of %s is the same for all, and another on another day or server', async (game, config) => {
    const [world, elsewhere] = [await TestHall.open(), await TestHall.open()];
    const ann = await playDaily(world, 'ann', game);
    await world.restart();
    const bob = await playDaily(world, 'bob', game);
    expect(bob.header).toMatchObject({
      ...config,
      options: expect.objectContaining(config.options ?? ann.header.options),
      seed: ann.header.seed,
      puzzle: ann.header.puzzle,
    });
    world.epochMs += DAY_MS;
    const others = [await playDaily(world, 'cy', game), await playDaily(elsewhere, 'ann', game)];
    expect(others.map(({ header }) => header.seed)).not.toContain(ann.header.seed);
    expect(ann.received.join()).not.toMatch(/seed|[0-9a-f]{64}/);
  });

  it('counts the first attempt however it ends, and no other', async () => {
    const world = await TestHall.open();
    const ann = await playDaily(world, 'ann', 'tetris');
    await ann.input({ action: 'hardDrop' });
    await ann.send({ type: 'restart' });
    await world.pass(100);
    expect(ann.room.match).toMatchObject({ daily: '2026-01-01', practice: true });
    await ann.input({ action: 'hardDrop' }, { action: 'hardDrop' });
    await ann.send({ type: 'resign' });
    expect(ann.result.standings[0]).toMatchObject({ board: null, unranked: 'practice' });
    expect((await playDaily(world, 'ann', 'tetris')).header.practice).toBe(true);

    const query = { board: 'tetris-daily', span: { day: '2026-01-01' }, limit: 9, offset: 0 };
    const { entries } = await world.store.leaderboard(query);
    expect(entries).toMatchObject([{ matchId: ann.header.id }]);
    expect(verifyReplay(MODES, await world.replay(ann.header.id)).over).toBe(true);
    expect(await world.store.ownRows('id-ann', ['tetris-ultra'])).toEqual([]);
  });

  it('cannot be rehearsed in a second room while the first attempt is paused, or only claimed', async () => {
    const world = await TestHall.open();
    await world.register('ann');
    const mode = MODES.find(({ game, daily }) => game === 'snake' && daily);
    const [one, other] = await Promise.all(
      [0, 1].map(() => openDaily(world.core, { player: player('ann') }, mode)),
    );
    const tryOther = async () => {
      const ann = await world.join('ann', other.code);
      await ann.send({ type: 'start' });
      return [ann.error?.code, ann.view];
    };
    await (
      await world.join('ann', one.code)
    ).send({ type: 'start' }, { type: 'sit', seated: false });
    expect(await tryOther()).toEqual(['match_in_progress', undefined]);
    expect((await enter(world, 'ann', one)).header.practice).toBeUndefined();
    expect(await tryOther()).toEqual(['match_in_progress', undefined]);
  });

  it('is ended at midnight if it is still running, before its replays can be copied', async () => {
    const world = await TestHall.open({ epochMs: Date.UTC(2026, 0, 2) - 2000 });
    const ann = await playDaily(world, 'ann', 'sudoku');
    await world.pass(1990);
    expect(ann.result).toBeUndefined();
    await world.pass(20);
    expect(ann.result.standings).toMatchObject([{ resigned: true, board: null }]);
  });

  it('is not used up by a start that a crash undid, and is found again when parked', async () => {
    const world = await TestHall.open();
    await playDaily(world, 'ann', 'sudoku');
    await world.restart({ clean: false });
    const ann = await playDaily(world, 'ann', 'sudoku');
    expect(ann.header.practice).toBeUndefined();
    ann.drop();
    const [, other] = await world.play(['ann'], 'sudoku', 'race');
    other.drop();
    await world.pass(10 * 60_000);
    expect((await world.store.savedGames('id-ann')).map(({ daily }) => daily).sort()).toEqual([
      '2026-01-01',
      undefined,
    ]);
    expect((await playDaily(world, 'ann', 'sudoku')).header.id).toBe(ann.header.id);
  });

  it('allows no help, no saving, no company and no other options', async () => {
    const world = await TestHall.open();
    const ann = await playDaily(world, 'ann', 'maze');
    await ann.input({ showPath: true });
    await world.pass(100);
    expect(ann.view.path).toBeUndefined();
    await expect(ann.place.takeCheckpoint('id-ann')).rejects.toMatchObject({ code: 'fixed_room' });
    expect(ann.place.obstacleFor('id-bob', {}).code).toBe('locked');
    await ann.walk(routeThrough(ann.header.puzzle));
    expect(ann.result.standings[0].board).toBe('maze-daily');
    await ann.send(
      { type: 'policy', locked: false },
      { type: 'addBot' },
      { type: 'configure', game: 'maze', mode: 'race' },
      { type: 'restart', options: { fog: false } },
    );
    expect(ann.all('error').map(({ code }) => code)).toEqual(Array(4).fill('fixed_room'));
  });

  it.each(['paused', 'parked'])('ends with its day if it is %s then', async (how) => {
    const world = await TestHall.open();
    const ann = await playDaily(world, 'ann', 'snake');
    if (how === 'paused') await ann.send({ type: 'pause' });
    else ann.drop();
    await world.pass(6 * 60_000);
    expect(await world.store.replay(ann.header.id)).toBeUndefined();
    await world.pass(DAY_MS);
    expect(await world.replay(ann.header.id)).toMatchObject({
      daily: '2026-01-01',
      standings: [{ board: 'snake-daily' }],
    });
  });
});

describe('a ghost', () => {
  async function recordRun(world) {
    const [code, ann] = await world.play(['ann'], 'maze', 'race', {
      size: 'easy',
      algorithm: 'prim',
    });
    const route = routeThrough(
      (await world.hall.find(code)).state.matches.live.match.header.puzzle,
    );
    await world.pass(2000);
    await ann.send({ type: 'pause' });
    await world.pass(5000);
    await ann.send({ type: 'resume' });
    await world.pass(1600);
    await ann.walk(route);
    const {
      matchId,
      standings: [{ score, pausedMs }],
    } = ann.result;
    return {
      route,
      timeMs: score - pausedMs,
      challenge: { kind: 'ghost', matchId, playerId: 'id-ann' },
    };
  }

  it('runs as it was recorded, without its pauses, through a restart, and waits at the exit', async () => {
    const world = await TestHall.open();
    const { route, timeMs, challenge } = await recordRun(world);
    const { place } = await enter(
      world,
      'ann',
      openAgainstRun(world.core, { player: player('ann') }, challenge),
    );
    await world.pass(3000);
    await world.restart();
    const ann = await world.join('ann', place.code);
    await world.pass(5 * 60_000);
    expect(ann.view.racers.map(({ finished }) => finished)).toEqual([false, true]);
    await ann.walk(route);
    expect(ann.result.standings).toMatchObject([
      { player: { name: 'ann', ghost: true }, score: timeMs, board: null },
      { player: player('ann'), board: null, unranked: 'ghost' },
    ]);
    const match = verifyReplay(MODES, await world.replay(ann.result.matchId));
    expect(match.outcomes()[1].finish.endTick).toBe(match.header.ghost.finishTick);
  });

  it('is not waited for, shows its time all the same, and can be raced again', async () => {
    const world = await TestHall.open();
    const { route, timeMs, challenge } = await recordRun(world);
    const bob = await enter(
      world,
      'bob',
      openAgainstRun(world.core, { player: player('bob') }, challenge),
    );
    await bob.send({ type: 'restart' });
    await world.pass(3001);
    await bob.walk(route);
    expect(bob.result.standings).toMatchObject([{ player: player('bob') }, { score: timeMs }]);
    expect((await world.store.matchSummary(bob.result.matchId, '')).ratings).toEqual([]);
  });

  it('is only of a ranked time, and of a daily only after its day', async () => {
    const world = await TestHall.open();
    const race = (matchId) =>
      openAgainstRun(
        world.core,
        { player: player('bob') },
        { kind: 'ghost', matchId, playerId: 'id-ann' },
      );
    for (const game of [
      ['tetris', 'classic'],
      ['maze', 'race'],
    ]) {
      const [, ann] = await world.play(['ann'], ...game);
      await ann.send({ type: 'resign' });
      await expect(race(ann.result.matchId)).rejects.toMatchObject({ code: 'no_ghost' });
    }
    const ann = await playDaily(world, 'ann', 'maze');
    await ann.walk(routeThrough(ann.header.puzzle));
    await expect(race(ann.header.id)).rejects.toMatchObject({ code: 'replay_secret' });
    world.epochMs += DAY_MS;
    expect((await enter(world, 'bob', race(ann.header.id))).header.puzzle).toEqual(
      ann.header.puzzle,
    );
  });
});
