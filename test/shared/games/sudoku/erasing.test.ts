import { expect, it } from 'vitest';
import { sudokuRace } from '../../../../shared/games/sudoku/modes.ts';
import { colourOf, shownMarks } from '../../../../shared/games/sudoku/notes.ts';
import { startMatch } from '../../../support/games/matches.ts';

it.each([
  [true, { centre: false, corner: false, colour: true }],
  ['corner', { centre: true, corner: false, colour: true }],
  ['colour', { centre: true, corner: true, colour: false }],
])('erasing with %s leaves %j', (eraseSelected, left) => {
  const match = startMatch(sudokuRace);
  const cell = match.header.puzzle.givens.indexOf('.');
  const select = { row: Math.floor(cell / 9), columns: 1 << (cell % 9) };
  const marks = [{ markSelected: 1 }, { cornerSelected: 2 }, { colourSelected: 3 }];
  for (const input of [{ select }, ...marks, { eraseSelected }]) match.append([1, 0, input]);
  const { digits, notes } = match.rules.view(match.state, 0).sheet;
  const has = (kind) => shownMarks(digits, cell, notes[cell], kind) !== 0;
  expect({
    centre: has('centre'),
    corner: has('corner'),
    colour: colourOf(notes[cell]) !== 0,
  }).toEqual(left);
});
