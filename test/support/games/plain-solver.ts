import {
  BLANK,
  CELLS,
  clashes,
  DIGITS,
  PEERS,
  withDigit,
} from '../../../shared/games/sudoku/grid.ts';

/** The solver's plain twin: every solution, by trying each digit that fits the tightest cell. */
export function plainSolutions(grid) {
  return CELLS.some((cell) => clashes(grid, cell)) ? [] : complete(grid);
}

function complete(grid) {
  const fitting = (cell) =>
    DIGITS.filter((digit) => PEERS[cell].every((peer) => grid[peer] !== `${digit}`));
  const choices = CELLS.filter((cell) => grid[cell] === BLANK).map((cell) => [cell, fitting(cell)]);
  if (choices.length === 0) return [grid];
  const [cell, digits] = choices.reduce((a, b) => (b[1].length < a[1].length ? b : a));
  return digits.flatMap((digit) => complete(withDigit(grid, cell, digit)));
}
