import { SudokuCreator } from '@algorithm.ts/sudoku';
import { DancingLinks } from 'dancing-links';
import { BLANK, CELLS, columnOf, rowOf } from '../../shared/games/sudoku/grid.ts';
import { range } from '../../shared/range.ts';

// Made once, so that the peer's time is spent in the peer.
const CHOICES = CELLS.map((cell) => {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
  return range(9).map((digit) => ({
    data: { cell, digit: digit + 1 },
    columnIndices: [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit],
  }));
});

const links = new DancingLinks();
const taken = new Uint8Array(324);

/** Up to two solutions, from only the candidates that the givens allow. */
export function solveWithDancingLinks(grid) {
  const constraints = [];
  taken.fill(0);
  for (const cell of CELLS) {
    if (grid[cell] === BLANK) continue;
    const given = CHOICES[cell][Number(grid[cell]) - 1];
    constraints.push(given);
    for (const index of given.columnIndices) taken[index] = 1;
  }
  for (const cell of CELLS) {
    if (grid[cell] !== BLANK) continue;
    for (const choice of CHOICES[cell]) {
      const at = choice.columnIndices;
      if ((taken[at[1]] | taken[at[2]] | taken[at[3]]) === 0) constraints.push(choice);
    }
  }
  const solver = links.createSolver({ columns: 324 });
  solver.addSparseConstraints(constraints);
  return solver.find(2);
}

export function gridOfCover(cover) {
  const digits = [];
  for (const { data } of cover) digits[data.cell] = data.digit;
  return digits.join('');
}

const creator = new SudokuCreator({ childMatrixWidth: 3 });

/** At difficulty 1 it tries to blank every cell. */
export function generateWithAlgorithmTs() {
  return creator.createSudoku(1);
}
