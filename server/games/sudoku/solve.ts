import { BLANK, CELLS, HOUSES, PEERS, type Grid } from '../../../shared/games/sudoku/grid.ts';

// Each cell is a set of candidates, one bit a digit. Singles are filled in until none is left,
// and only then does the search guess, in a cell with the fewest candidates.

type Candidates = Uint16Array;

const ALL_DIGITS = 0b1_1111_1111;

const isSingle = (digits: number): boolean => (digits & (digits - 1)) === 0;

function bitsOf(digits: number): number[] {
  const bits: number[] = [];
  for (let rest = digits; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

/** Up to `limit` solutions. `order` decides which digit a guess tries first. */
export function solve(grid: Grid, limit: number, order = (bits: number[]) => bits): Grid[] {
  const solutions: Grid[] = [];
  const search = (candidates: Candidates): void => {
    if (!placeHiddenSingles(candidates)) return;
    const cell = tightestCell(candidates);
    if (cell === undefined) {
      solutions.push(CELLS.map((at) => 32 - Math.clz32(candidates[at])).join(''));
      return;
    }
    for (const bit of order(bitsOf(candidates[cell]))) {
      const guess = candidates.slice();
      if (solutions.length < limit && place(guess, cell, bit)) search(guess);
    }
  };

  const start = new Uint16Array(CELLS.length).fill(ALL_DIGITS);
  const givens = CELLS.filter((cell) => grid[cell] !== BLANK);
  if (givens.every((cell) => place(start, cell, 1 << (Number(grid[cell]) - 1)))) search(start);
  return solutions;
}

/** Places a digit and every naked single that follows. False on a contradiction. */
function place(candidates: Candidates, cell: number, bit: number): boolean {
  if ((candidates[cell] & bit) === 0) return false;
  candidates[cell] = bit;
  for (const peer of PEERS[cell]) {
    if ((candidates[peer] & bit) === 0) continue;
    const left = (candidates[peer] &= ~bit);
    if (left === 0 || (isSingle(left) && !place(candidates, peer, left))) return false;
  }
  return true;
}

function placeHiddenSingles(candidates: Candidates): boolean {
  for (let changed = true; changed;) {
    changed = false;
    for (const house of HOUSES) {
      let [seen, seenTwice] = [0, 0];
      for (const cell of house) {
        seenTwice |= seen & candidates[cell];
        seen |= candidates[cell];
      }
      if (seen !== ALL_DIGITS) return false;
      for (const cell of house) {
        const onlyHere = candidates[cell] & ~seenTwice;
        if (onlyHere === 0 || isSingle(candidates[cell])) continue;
        if (!isSingle(onlyHere) || !place(candidates, cell, onlyHere)) return false;
        changed = true;
      }
    }
  }
  return true;
}

function tightestCell(candidates: Candidates): number | undefined {
  let [tightest, fewest]: [number | undefined, number] = [undefined, Infinity];
  for (const cell of CELLS) {
    if (isSingle(candidates[cell])) continue;
    const count = bitsOf(candidates[cell]).length;
    if (count < fewest) [tightest, fewest] = [cell, count];
    if (fewest === 2) break;
  }
  return tightest;
}
