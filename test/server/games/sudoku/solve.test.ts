import { expect, it } from 'vitest';
import { generatePuzzle } from '../../../../server/games/sudoku/generate.ts';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { newSeed } from '../../../../server/random-ids.ts';
import { CELLS, DIGITS, isSolved, PEERS, withDigit } from '../../../../shared/games/sudoku/grid.ts';
import { Random } from '../../../../shared/match/random.ts';
import { range } from '../../../../shared/range.ts';
import { plainSolutions } from '../../../support/games/plain-solver.ts';

const EMPTY = '.'.repeat(81);

it('finds the same solutions as its plain twin, be they none, one or many', () => {
  const random = new Random(newSeed('twin'), 'puzzle');
  const counts = range(200).map((round) => {
    const kept = random.shuffled(CELLS).slice(0, 32 + random.below(10));
    const { solution } = generatePuzzle(random, 0);
    let grid = CELLS.map((cell) => (kept.includes(cell) ? solution[cell] : '.')).join('');
    if (round % 2) grid = withDigit(grid, random.pick(CELLS), random.pick(DIGITS));
    const expected = plainSolutions(grid);
    expect(solve(grid, Infinity).sort(), grid).toEqual(expected.sort());
    return Math.min(expected.length, 2);
  });
  expect(new Set(counts)).toEqual(new Set([0, 1, 2]));
});

it.each([0, 1, 2, 500])('stops at a limit of %i', (limit) => {
  const solutions = solve(EMPTY, limit);
  expect([solutions.length, new Set(solutions.filter(isSolved)).size]).toEqual([limit, limit]);
});

it('finds no solution when any two givens clash', () => {
  const grids = CELLS.flatMap((cell) =>
    PEERS[cell].map((peer) => withDigit(withDigit(EMPTY, cell, 7), peer, 7)),
  );
  expect(grids.flatMap((grid) => solve(grid, 1))).toEqual([]);
});

it('refutes a sparse grid in which three digits have two cells to share', () => {
  const rows = ['...123...', '......123', '..1......', '..2......', '..3......'];
  const grid = `${rows[0]}${rows[1]}4........${rows.slice(2).join('')}`.padEnd(81, '.');
  expect(solve(grid, 2)).toEqual([]);
});

it('gives a full grid back', () => {
  const [full] = solve(EMPTY, 1);
  expect(solve(full, 2)).toEqual([full]);
});
