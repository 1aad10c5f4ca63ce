import { CELLS, DIGITS, HOUSES, PEERS } from '../../../shared/games/sudoku/grid.ts';
import type { Puzzle } from '../../../shared/games/sudoku/schemas.ts';
import type { Random } from '../../../shared/match/random.ts';
import { gridOf, type Digits } from './digits.ts';
import { forEachSolution, isSolvableWithout } from './search.ts';

/** Digging rarely gets further than this, so asking for more could take for ever. */
export const MAX_BLANKS = 58;

/** The boxes on the diagonal share no row or column, so any digits in them can be completed. */
const DIAGONAL_BOXES = [HOUSES[18], HOUSES[22], HOUSES[26]];
const EVERY_DIGIT = 0b11_1111_1110;

/** A puzzle with one solution. Without `blanks` it is minimal: no given can go. */
export function generatePuzzle(random: Random, blanks?: number): Puzzle {
  if (blanks !== undefined && !(Number.isInteger(blanks) && blanks >= 0 && blanks <= MAX_BLANKS)) {
    throw new RangeError(`A generated puzzle has from 0 to ${MAX_BLANKS} blanks, not ${blanks}`);
  }
  for (;;) {
    const digits = randomSolution(random);
    const solution = gridOf(digits);
    const dug = dig(digits, random.shuffled(CELLS), blanks ?? CELLS.length);
    if (blanks === undefined || dug === blanks) return { givens: gridOf(digits), solution };
  }
}

function randomSolution(random: Random): Digits {
  const digits = new Uint8Array(CELLS.length);
  for (const box of DIAGONAL_BOXES) {
    random.shuffled(DIGITS).forEach((digit, place) => (digits[box[place]] = digit));
  }
  // The search favours low digits in certain cells; renaming the digits hides that.
  const names = random.shuffled(DIGITS);
  forEachSolution(digits, (solution) => {
    for (const cell of CELLS) digits[cell] = names[solution[cell] - 1];
    return false;
  });
  return digits;
}

/**
 * Blanks up to `most` of `cells` and returns how many. One solution is known, so a given is needed
 * exactly when another digit in its cell can be completed; once needed, it stays needed.
 */
function dig(digits: Digits, cells: number[], most: number): number {
  let blanks = 0;
  for (const cell of cells) {
    if (blanks === most) break;
    const digit = digits[cell];
    digits[cell] = 0;
    if (isForced(digits, cell, digit) || !isSolvableWithout(digits, cell, digit)) blanks++;
    else digits[cell] = digit;
  }
  return blanks;
}

/** Whether the cell's peers hold every other digit, which saves a search. */
function isForced(digits: Digits, cell: number, digit: number): boolean {
  let seen = 1 << digit;
  for (const peer of PEERS[cell]) seen |= 1 << digits[peer];
  return (seen & EVERY_DIGIT) === EVERY_DIGIT;
}
