import { expect, it } from 'vitest';
import { generatePuzzle, MAX_BLANKS } from '../../../../server/games/sudoku/generate.ts';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { newSeed } from '../../../../server/random-ids.ts';
import { CELLS, countBlanks, withDigit } from '../../../../shared/games/sudoku/grid.ts';
import { Random } from '../../../../shared/match/random.ts';
import { range } from '../../../../shared/range.ts';
import { plainSolutions } from '../../../support/games/plain-solver.ts';

const seeded = (seed) => new Random(newSeed(seed), 'puzzle');

it.each([0, 1, 45, MAX_BLANKS])('leaves exactly %i blanks and one solution', (blanks) => {
  const { givens, solution } = generatePuzzle(seeded('blanks'), blanks);
  expect([countBlanks(givens), plainSolutions(givens)]).toEqual([blanks, [solution]]);
});

it('leaves no given to spare unless told a number', () => {
  const random = seeded('minimal');
  for (const { givens, solution } of range(200).map(() => generatePuzzle(random))) {
    expect(solve(givens, 2)).toEqual([solution]);
    const spare = CELLS.filter(
      (cell) => givens[cell] !== '.' && solve(withDigit(givens, cell, 0), 2).length === 1,
    );
    expect(spare).toEqual([]);
  }
});

it('depends on the seed alone', () => {
  const [first, other, again] = ['a', 'b', 'a'].map((seed) => generatePuzzle(seeded(seed)));
  expect(again).toEqual(first);
  expect(other.solution).not.toBe(first.solution);
});

it('favours no digit in any cell', () => {
  const random = seeded('spread');
  const solutions = range(1800).map(() => generatePuzzle(random, 0).solution);
  const ones = CELLS.map((cell) => solutions.filter((grid) => grid[cell] === '1').length);
  expect(ones.filter((count) => Math.abs(count - 200) > 60)).toEqual([]);
});

it.each([-1, 1.5, MAX_BLANKS + 1])('refuses %d blanks rather than search for ever', (blanks) => {
  expect(() => generatePuzzle(seeded('a'), blanks)).toThrow(RangeError);
});
