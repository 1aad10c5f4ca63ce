import { CELLS, DIGITS, PEERS } from '../../../../shared/games/sudoku/grid.ts';
import { ALL_HOUSES, boxAround, kindOf } from '../../../../shared/games/sudoku/houses.ts';
import type { Link, Step } from '../../../../shared/games/sudoku/step.ts';
import { makeStep, type Finder } from './finder.ts';
import { digitsIn, sizeOf } from './masks.ts';
import { sees, type Position } from './position.ts';

// `houses` is where to look and `cells` the filled cells that rule out the alternatives.
// `candidates` are the alternatives that only an earlier step ruled out. A hidden single has a
// weak link from each of its `cells` to the blanks that it rules out.

export const hiddenSingle: Finder = {
  floor: 1.2,
  find(position) {
    let best: { house: number; digit: number; rating: number; blanks: number } | undefined;
    for (const house of ALL_HOUSES) {
      let [blanks, digit] = [0, 0];
      for (const missing of DIGITS) {
        const places = sizeOf(position.places(house, missing));
        if (places > 0) blanks++;
        if (places === 1) digit = missing;
      }
      if (digit === 0) continue;
      const rating = kindOf(house) === 'box' || blanks === 1 ? 1.2 : 1.5;
      // The fuller the house, the sooner a person sees it.
      if (!best || (rating - best.rating || blanks - best.blanks) < 0) {
        best = { house, digit, rating, blanks };
      }
    }
    return best && hiddenSingleIn(position, best.house, best.digit, best.rating);
  },
};

function hiddenSingleIn(position: Position, house: number, digit: number, rating: number): Step {
  const [cell] = position.cellsFor(house, digit);
  const sources = CELLS.filter((source) => position.digits[source] === digit);
  const links: Link[] = [];
  let others = position.blanksIn(house).filter((blank) => blank !== cell);
  // Whichever rules out most goes first, so that few are needed.
  for (;;) {
    let [from, blocked]: [number, number[]] = [0, []];
    for (const source of sources) {
      const seen = others.filter((blank) => sees(source, blank));
      if (seen.length > blocked.length) [from, blocked] = [source, seen];
    }
    if (blocked.length === 0) break;
    links.push({ from: { cells: [from], digit }, to: { cells: blocked, digit }, strong: false });
    others = others.filter((blank) => !blocked.includes(blank));
  }
  return makeStep('hidden-single', rating, {
    placed: [{ cell, digit }],
    digits: [digit],
    houses: [house],
    cells: links.map((link) => link.from.cells[0]),
    candidates: others.map((blank) => ({ cell: blank, digit })),
    links,
  });
}

export const nakedSingle: Finder = {
  floor: 2.3,
  find(position) {
    const cell = CELLS.find((blank) => sizeOf(position.marks[blank]) === 1);
    if (cell === undefined) return undefined;
    const [digit] = digitsIn(position.marks[cell]);
    const step = makeStep('naked-single', 2.3, {
      placed: [{ cell, digit }],
      digits: [digit],
      houses: [boxAround(cell)],
    });
    for (const other of DIGITS.filter((each) => each !== digit)) {
      const source = PEERS[cell].find((peer) => position.digits[peer] === other);
      if (source === undefined) step.candidates.push({ cell, digit: other });
      else step.cells.push(source);
    }
    return step;
  },
};

/** Places singles of both kinds until none is left, without the cost of explaining them. */
export function fillSingles(position: Position): void {
  for (let before = Infinity; position.blanks < before;) {
    before = position.blanks;
    for (const cell of CELLS) {
      const marks = position.marks[cell];
      if (sizeOf(marks) === 1) position.place(cell, digitsIn(marks)[0]);
    }
    for (const house of ALL_HOUSES) {
      for (const digit of DIGITS) {
        if (sizeOf(position.places(house, digit)) !== 1) continue;
        position.place(position.cellsFor(house, digit)[0], digit);
      }
    }
  }
}
