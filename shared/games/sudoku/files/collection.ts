import type { Grid } from '../grid.ts';
import { LINE_BREAK } from './read-lines.ts';
import type { ReadPuzzle } from './read-rows.ts';
import { readPuzzles } from './read.ts';

export interface NamedGrid {
  grid: Grid;
  name: string;
}

/**
 * Each name is a comment above its puzzle. The mark in front keeps the reader from taking a name
 * for cells, and a spreadsheet from taking one such as "-A1" for a formula.
 */
export function writeCollection(puzzles: NamedGrid[]): string {
  return puzzles.map(({ name, grid }) => `# ${name}\n${grid}\n`).join('');
}

/** A puzzle's name is the comment on the line above it, and otherwise empty. */
export function readCollection(text: string): (ReadPuzzle & NamedGrid)[] {
  const puzzles = readPuzzles(text);
  const lines = ['', ...text.split(LINE_BREAK)];
  return puzzles.map((puzzle) => ({
    ...puzzle,
    name: /^\s*# (.+)/.exec(lines[puzzle.line - 1])?.[1].trim() ?? '',
  }));
}
