import { expect, it } from 'vitest';
import {
  readCollection,
  writeCollection,
} from '../../../../../shared/games/sudoku/files/collection.ts';
import { dealtPuzzles } from '../../../../support/games/sudoku-grids.ts';

const NAMES = [
  '-A1',
  '123456789',
  '1'.repeat(40),
  '1 2 3 4 5 6 7 8 9',
  'x'.repeat(9),
  '王小明',
  '5',
];
const puzzles = dealtPuzzles(NAMES.length).map(({ givens }, at) => ({
  grid: givens,
  name: NAMES[at],
}));

it('reads an export back with its names, though they look like cells', () => {
  expect(readCollection(`\uFEFF${writeCollection(puzzles)}`)).toMatchObject(puzzles);
});

it('starts no line of an export as a formula would', () => {
  expect(writeCollection(puzzles)).not.toMatch(/^[-=+@]/m);
});

it('finds the puzzle in a link, without a name', () => {
  const { grid } = puzzles[0];
  const link = `http://192.168.1.20:8080/sudoku/editor?puzzle=${grid.replaceAll('.', '0')}`;
  expect(readCollection(link)).toEqual([{ grid, line: 1, name: '' }]);
});
