import { expect, it } from 'vitest';
import { MAX_NAMED_SAVES } from '../../../../shared/protocol/limits.ts';
import { range } from '../../../../shared/range.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';

onEachDatabase((onOpen) => {
  const snapshot = { header: { puzzle: 'secret' }, log: [[3, 0, 'save']], tick: 7 };
  let store, count;
  onOpen((opened) => ([store, count] = [opened.store, 0]));

  const entry = (name, { playerId = 'A', game = 'g', overwrite = false } = {}) => {
    const savedAt = new Date(Date.UTC(2026, 0, 1, ++count)).toISOString();
    return [
      { playerId, game, name, overwrite },
      { id: `id${count}`, name, game, mode: 'm', options: { count }, savedAt },
    ];
  };
  const save = (...args) => store.keepSave(...entry(...args), snapshot);
  const names = async () => (await store.namedSaves('A')).map(({ name }) => name);

  it('gives a puzzle back as it was kept, to its owner alone', async () => {
    const [claim, listing] = entry('王小明');
    const puzzle = { ...listing, note: { rating: 4.2 } };
    await store.keepPuzzle(claim, puzzle);
    expect([await store.savedPuzzles('A'), await store.savedPuzzles('B')]).toEqual([[puzzle], []]);
    expect(await store.deleteKept('saved_puzzles', 'B', puzzle.id)).toBe(false);
    expect(await store.deleteKept('saved_puzzles', 'A', puzzle.id)).toBe(true);
    expect(await store.savedPuzzles('A')).toEqual([]);
  });

  it('lists saves newest first and without their matches', async () => {
    await save('One');
    await save('Two');
    expect(await names()).toEqual(['Two', 'One']);
    expect(JSON.stringify(await store.namedSaves('A'))).not.toContain('secret');
    expect(await store.savedMatch('A', 'id1')).toEqual({
      header: '{"puzzle":"secret"}',
      log: ['[[3,0,"save"]]'],
      tick: 7,
    });
    expect(await store.savedMatch('B', 'id1')).toBeUndefined();
  });

  it('holds a name once for a player and game, whatever its case', async () => {
    await save('Größe');
    expect(await save('GRÖSSE')).toBe('name_taken');
    expect(await save('Größe', { playerId: 'B' })).toBeUndefined();
    expect(await save('größe', { overwrite: true })).toBeUndefined();
    expect(await save('Größe', { game: 'other' })).toBeUndefined();
    expect(await names()).toEqual(['Größe', 'größe']);
  });

  it('holds the limit against requests that come together, and still lets one be replaced', async () => {
    const answers = await Promise.all(range(MAX_NAMED_SAVES + 5).map((at) => save(`Game ${at}`)));
    expect(answers.filter(Boolean)).toEqual(Array(5).fill('library_full'));
    expect(await save((await names())[0], { overwrite: true })).toBeUndefined();
    expect(await save('Another', { overwrite: true })).toBe('library_full');
    expect(await names()).toHaveLength(MAX_NAMED_SAVES);
  });
});
