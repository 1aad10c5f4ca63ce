import { describe, expect, it } from 'vitest';
import { ABANDON_MS } from '../../server/rooms/people/absences.ts';
import { loadSave } from '../../server/rooms/formats/named-save.ts';
import { snakeClassic } from '../../shared/games/snake/modes.ts';
import { tetrisMarathon } from '../../shared/games/tetris/modes.ts';
import { defineMode } from '../../shared/match/mode.ts';
import { verifyReplay } from '../../shared/match/replay.ts';
import { listLeaderboards } from '../../shared/ranking/leaderboards.ts';
import { loadSeekable, recordedReplay } from '../support/games/replays.ts';
import { player, TestHall } from '../support/server/test-hall.ts';

const [FIRST] = tetrisMarathon.versions;
const DROP = { action: 'hardDrop' };

/** Marathon as a later release might have it, with every score doubled. */
function marathonTwo(leaderboards) {
  const outcome = (state, seat) => {
    const before = FIRST.outcome(state, seat);
    return { ...before, merit: 2 * before.merit };
  };
  return defineMode(FIRST, tetrisMarathon, [{ version: 2, leaderboards, changes: { outcome } }]);
}

describe.each([
  ['shared', 'tetris-marathon'],
  ['fresh', 'tetris-marathon-v2'],
])('a second rules version with %s leaderboards', (sharing, newBoard) => {
  const modes = [marathonTwo(sharing)];

  async function finish(world, code) {
    const ann = await world.join('Ann', code);
    await ann.send({ type: 'resign' });
    const replay = await world.replay(ann.result.matchId);
    const [{ score, board }] = replay.standings;
    expect(verifyReplay(modes, replay).over).toBe(true);
    return [replay.rulesVersion, score / ann.view.boards[0].score, board];
  }

  it('leaves old replays valid, in the viewer too', () => {
    const replay = recordedReplay(tetrisMarathon);
    expect(verifyReplay(modes, replay).rules.version).toBe(1);
    expect(loadSeekable(replay, modes).match.over).toBe(true);
  });

  it('carries on parked games and named saves under their own rules', async () => {
    const world = await TestHall.open({ modes: [defineMode(FIRST, tetrisMarathon)] });
    const begin = async () => {
      const [code, ann] = await world.play(['Ann'], 'tetris', 'marathon');
      await ann.input(DROP);
      await world.pass(100);
      ann.drop();
      return code;
    };
    const { header, log, tick } = await world.hall.peek(await begin()).takeCheckpoint('id-Ann');
    const parked = await begin();
    await world.pass(ABANDON_MS + 1000);
    world.modes = modes;
    await world.restart();

    const save = { header: JSON.stringify(header), log: [JSON.stringify(log)], tick };
    const copy = await loadSave(world.core, { player: player('Ann') }, save);
    expect(await finish(world, parked)).toEqual([1, 1, 'tetris-marathon']);
    expect(await finish(world, copy.code)).toEqual([1, 1, null]);
    expect(await finish(world, await begin())).toEqual([2, 2, newBoard]);
  });

  it('keeps the released leaderboard listed', () => {
    const forPeople = listLeaderboards(modes).filter(({ bots }) => !bots);
    expect(forPeople.map(({ id }) => id)).toEqual([...new Set([newBoard, 'tetris-marathon'])]);
  });
});

it('a replay stays valid when the leaderboard that its options count on changes', () => {
  const replay = recordedReplay(snakeClassic);
  const leaderboards = [{ id: 'snake-any', options: {} }, ...snakeClassic.leaderboards];
  const modes = [defineMode(snakeClassic.rules, { leaderboards })];
  expect(verifyReplay(modes, replay).over).toBe(true);
  expect(loadSeekable(replay, modes).match.over).toBe(true);
});
