import { beforeEach, describe, expect, it } from 'vitest';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { loadSave } from '../../../../server/rooms/formats/named-save.ts';
import { MODES } from '../../../../shared/games/registry.ts';
import { CELLS } from '../../../../shared/games/sudoku/grid.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { player, TestHall } from '../../../support/server/test-hall.ts';

const ANN = player('Ann');
let world, code, ann, moves;

beforeEach(async () => {
  world = await TestHall.open();
  [code, ann] = await world.play(['Ann'], 'sudoku', 'race', { level: 'easy' });
  const { givens } = ann.view;
  const [solution] = solve(givens, 1);
  moves = CELLS.filter((cell) => givens[cell] === '.').map((cell) => ({
    place: { cell, digit: Number(solution[cell]) },
  }));
});

async function save() {
  const snapshot = await (await world.hall.find(code)).takeCheckpoint(ANN.id);
  const named = { game: 'sudoku', name: 'Mine' };
  const listing = {
    ...named,
    id: 'one',
    mode: 'race',
    options: {},
    savedAt: '2026-01-01T00:00:00Z',
  };
  await world.store.keepSave({ ...named, playerId: ANN.id, overwrite: false }, listing, snapshot);
}

async function load(changes) {
  const stored = await world.store.savedMatch(ANN.id, 'one');
  return (await loadSave(world.core, { player: ANN }, { ...stored, ...changes })).code;
}

async function finish(guest) {
  await guest.send({ type: 'resume' });
  await guest.input(...moves);
  await world.pass(100);
  return guest.result;
}

describe('a named save', () => {
  it.each([
    ['running', []],
    ['paused', [{ type: 'pause' }]],
  ])(
    'of a %s match restores its digits and clock after a crash, and plays to a replay that verifies',
    async (_, messages) => {
      await ann.input(...moves.slice(0, 5));
      await world.pass(90_000);
      await ann.send(...messages);
      const saved = ann.view;
      await save();
      await ann.send({ type: 'resume' });
      await ann.input(moves[5]);
      await world.pass(30_000);
      await world.restart({ clean: false });

      const copyCode = await load();
      await world.restart();
      const back = await world.join('Ann', copyCode);
      expect(back.view).toEqual(saved);
      expect(back.room).toMatchObject({ phase: 'paused', you: 0, match: { fromTick: 90 * 60 } });

      const { matchId, standings } = await finish(back);
      expect(matchId).not.toBe(ann.room.match.id);
      expect(standings[0]).toMatchObject({ board: null, unranked: 'loaded_save' });
      expect(standings[0].score - (standings[0].pausedMs ?? 0)).toBe(90_017);
      expect(verifyReplay(MODES, await world.replay(matchId)).over).toBe(true);
    },
  );

  it('includes inputs that are still held, and leaves them to the match too', async () => {
    await ann.send({ type: 'input', input: moves[0], tick: 30 });
    await save();
    expect([ann.room.phase, ann.view.filled]).toEqual(['playing', [0]]);
    await world.pass(1000);
    expect(ann.view.filled).toEqual([1]);
    const copy = await world.join('Ann', await load());
    expect([copy.view, copy.room.match.fromTick]).toEqual([ann.view, 30]);
  });

  it('unranks the original, even if the server is killed at once', async () => {
    await save();
    await world.restart({ clean: false });
    const { matchId, standings } = await finish(await world.join('Ann', code));
    expect(standings[0]).toMatchObject({ board: null, unranked: 'saved' });
    expect(verifyReplay(MODES, await world.replay(matchId)).over).toBe(true);
  });

  it('is not made while the store cannot record that', async () => {
    world.isStoreDown = true;
    await expect(save()).rejects.toThrow('could not be stored');
    expect(await world.store.namedSaves(ANN.id)).toEqual([]);
  });

  it('does not unrank the next match in its room', async () => {
    await save();
    const copy = await world.join('Ann', await load());
    await copy.send({ type: 'restart' });
    const [solution] = solve(copy.view.givens, 1);
    await copy.input(...CELLS.map((cell) => ({ place: { cell, digit: Number(solution[cell]) } })));
    await world.pass(100);
    expect(copy.result.standings[0].board).toBe('sudoku-race-easy');
  });

  it('that is damaged is refused, and opens no room', async () => {
    await save();
    await expect(load({ log: ['[[1'] })).rejects.toMatchObject({ code: 'bad_save' });
    expect(world.hall.size).toBe(1);
  });
});
