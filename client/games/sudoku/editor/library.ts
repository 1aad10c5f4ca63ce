import type { NamedGrid } from '../../../../shared/games/sudoku/files/collection.ts';
import type { Grid } from '../../../../shared/games/sudoku/grid.ts';
import type { Verdict } from '../../../../shared/games/sudoku/verdict.ts';
import type { RoomSettings } from '../../../../shared/protocol/client-messages.ts';
import type { Naming } from '../../../../shared/protocol/api/library.ts';
import { api } from '../../../net/api.ts';
import { openSession } from '../../../net/session.ts';
import { openRoom } from '../../../start/open-room.ts';
import { sudokuCard } from '../card.ts';

// The server's routes for own puzzles serve any game. Here they are put in sudoku's terms.

const MODE = 'race';

export interface OwnPuzzle extends NamedGrid {
  id: string;
  verdict: Verdict & { kind: 'one' };
}

function settingsFor(puzzle: Grid): RoomSettings {
  return { game: sudokuCard.id, mode: MODE, options: { puzzle } };
}

export async function inspectGrid(grid: Grid): Promise<Verdict> {
  await openSession();
  return (await api.inspect(settingsFor(grid))).verdict as Verdict;
}

export async function ownPuzzles(): Promise<OwnPuzzle[]> {
  await openSession();
  const { puzzles } = await api.puzzles();
  return puzzles
    .filter(({ game }) => game === sudokuCard.id)
    .map(({ id, name, options, note }) => ({
      id,
      name,
      grid: String(options.puzzle),
      verdict: note as OwnPuzzle['verdict'],
    }));
}

export function savePuzzle(grid: Grid, naming: Naming): Promise<unknown> {
  return api.savePuzzle(settingsFor(grid), naming);
}

export function playPuzzle(puzzle: Grid, company: 'alone' | 'together'): Promise<void> {
  return openRoom(sudokuCard, company, MODE, { puzzle });
}
