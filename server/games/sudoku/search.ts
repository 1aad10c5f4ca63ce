import { countBits } from '../bits.ts';
import {
  BAND_CELLS,
  CELLS_LEFT_ELSEWHERE,
  COLUMN_IN_BAND,
  FIRST_BOX,
  LONE_CELL,
  PEERS_IN_BAND,
  ROW,
  TRIADS_OF_ROW,
  USABLE_CELLS,
  WHOLE_BAND,
} from './bands.ts';
import type { Digits } from './digits.ts';

// A position is 27 bitboards: for each band of three rows and each digit, the cells where that
// digit may still go. Within a band a digit takes one triad in each row and each box, so a board
// shrunk to its nine triads indexes a table that applies hidden singles and locked candidates to
// the whole band at once. Naked singles come from adding up a band's nine boards bit by bit, all 27
// cells in parallel. A mask of the boards that have changed says which need another look, and only
// when it is empty does the search guess. Positions are frames of one stack: nothing is allocated.

/** A frame holds board 9 × band + digit − 1, then for each band its cells that are still open. */
const OPEN = 27;
const FRAME = 30;
const EVERY_BOARD = 0x7ff_ffff;
const CONTRADICTION = -1;

/** Each guess fills a cell, so 81 is the deepest that the search can go. */
const stack = new Int32Array(FRAME * 82);
/** For each band, the cells that had two candidates when they were last counted. */
const pairs = new Int32Array(3);
const givenBoards = new Int32Array(27);
const solution: Digits = new Uint8Array(81);

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
/** 1 or 0, without a branch for the processor to mispredict. */
const isAny = (cells: number): number => -cells >>> 31;

/**
 * Shows `visit` each solution for as long as it returns true. The array and the stack are reused,
 * so `visit` must copy what it keeps and start no search of its own.
 */
export function forEachSolution(givens: Digits, visit: (solution: Digits) => boolean): void {
  if (load(givens)) search(0, EVERY_BOARD, (frame) => visit(solutionAt(frame)));
}

/** Whether some solution has another digit than `digit` in `cell`, which is blank. */
export function isSolvableWithout(givens: Digits, cell: number, digit: number): boolean {
  if (!load(givens)) return false;
  stack[9 * Math.floor(cell / BAND_CELLS) + digit - 1] &= ~(1 << (cell % BAND_CELLS));
  return !search(0, EVERY_BOARD, stopAtFirst);
}

const stopAtFirst = (): boolean => false;

/** Sets up the first frame. False if givens clash. */
function load(givens: Digits): boolean {
  for (let board = 0; board < 27; board++) {
    stack[board] = WHOLE_BAND;
    givenBoards[board] = 0;
  }
  for (let band = 0; band < 3; band++) {
    let open = WHOLE_BAND;
    for (let cell = 0; cell < BAND_CELLS; cell++) {
      const digit = givens[band * BAND_CELLS + cell] - 1;
      if (digit < 0) continue;
      const board = 9 * band + digit;
      const bit = 1 << cell;
      if ((stack[board] & bit) === 0) return false;
      const otherColumns = ~COLUMN_IN_BAND[cell];
      stack[digit] &= otherColumns;
      stack[digit + 9] &= otherColumns;
      stack[digit + 18] &= otherColumns;
      stack[board] &= ~PEERS_IN_BAND[cell];
      givenBoards[board] |= bit;
      open ^= bit;
    }
    stack[OPEN + band] = open;
  }
  for (let band = 0; band < 3; band++) {
    for (let board = 9 * band; board < 9 * band + 9; board++) {
      stack[board] = (stack[board] & stack[OPEN + band]) | givenBoards[board];
    }
  }
  return true;
}

/** False once `visit` has asked to stop. */
function search(frame: number, changed: number, visit: (frame: number) => boolean): boolean {
  while (deduce(frame, changed)) {
    const open = stack[frame + OPEN] | stack[frame + OPEN + 1] | stack[frame + OPEN + 2];
    if (open === 0) return visit(frame);

    // A guess is 32 × board + cell. It is tried in the next frame, then ruled out in this one.
    const guess =
      (pairs[0] | pairs[1] | pairs[2]) === 0 ? tightestDigit(frame) : busiestPair(frame);
    const board = guess >> 5;
    const cell = guess & 31;
    changed = 1 << board;

    const next = frame + FRAME;
    for (let word = 0; word < FRAME; word++) stack[next + word] = stack[frame + word];
    stack[next + board] &= ~PEERS_IN_BAND[cell];
    if (!search(next, changed, visit)) return false;
    stack[frame + board] ^= 1 << cell;
  }
  return true;
}

/** Draws every conclusion that needs no guess. False on a contradiction. */
function deduce(frame: number, changed: number): boolean {
  while (changed > 0) {
    if (!narrowBoards(frame, changed)) return false;
    changed = placeNakedSingles(frame);
  }
  return changed !== CONTRADICTION;
}

/** Applies the tables to each changed board, until none changes. False on a contradiction. */
function narrowBoards(frame: number, changed: number): boolean {
  let board = 0;
  while (changed !== 0) {
    // Going round lets a board gather several changes before its next turn.
    board = lowestBit(changed & (-1 << board) || changed);
    const before = stack[frame + board];
    const triads =
      TRIADS_OF_ROW[before & ROW] |
      (TRIADS_OF_ROW[(before >> 9) & ROW] << 3) |
      (TRIADS_OF_ROW[before >> 18] << 6);
    const cells = before & USABLE_CELLS[triads];
    if (cells === 0) return false;

    const top = cells & ROW;
    const middle = (cells >> 9) & ROW;
    const bottom = cells >> 18;
    const left = CELLS_LEFT_ELSEWHERE[top | middle | bottom];
    const band = (board / 9) | 0;
    changed |= keepOnly(frame, (board + 9) % 27, left) | keepOnly(frame, (board + 18) % 27, left);

    const lone = LONE_CELL[top] | (LONE_CELL[middle] << 9) | (LONE_CELL[bottom] << 18);
    const filled = lone & stack[frame + OPEN + band];
    if (filled !== 0) {
      stack[frame + OPEN + band] ^= filled;
      for (let rival = 9 * band; rival < 9 * band + 9; rival++) {
        changed |= keepOnly(frame, rival, ~filled);
      }
    }
    stack[frame + board] = cells;
    changed &= ~(1 << board);
  }
  return true;
}

/** Returns the board's bit if it lost a cell. */
function keepOnly(frame: number, board: number, cells: number): number {
  const before = stack[frame + board];
  stack[frame + board] = before & cells;
  return isAny(before & ~cells) << board;
}

/** Returns the boards that changed, or CONTRADICTION. */
function placeNakedSingles(frame: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    const open = stack[frame + OPEN + band];
    pairs[band] = 0;
    if (open === 0) continue;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let board = 9 * band; board < 9 * band + 9; board++) {
      const cells = stack[frame + board];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== WHOLE_BAND) return CONTRADICTION;
    pairs[band] = twice & ~thrice;

    const singles = open & ~twice;
    if (singles === 0) continue;
    for (let board = 9 * band; board < 9 * band + 9; board++) {
      for (let own = stack[frame + board] & singles; own !== 0; own &= own - 1) {
        stack[frame + board] &= ~PEERS_IN_BAND[lowestBit(own)];
        changed |= 1 << board;
      }
    }
  }
  return changed;
}

/** The usual guess: of the cells with two candidates, the one with most open peers to settle. */
function busiestPair(frame: number): number {
  let best = 0;
  for (let band = 0; band < 3; band++) {
    const open = stack[frame + OPEN + band];
    const openBelow = stack[frame + OPEN + ((band + 1) % 3)];
    const openAbove = stack[frame + OPEN + ((band + 2) % 3)];
    for (let rest = pairs[band]; rest !== 0; rest &= rest - 1) {
      const cell = lowestBit(rest);
      const column = COLUMN_IN_BAND[cell];
      const openPeers =
        countBits(open & PEERS_IN_BAND[cell]) +
        countBits((openBelow & column) | ((openAbove & column) << 1));
      best = Math.max(best, (openPeers << 7) | (band << 5) | cell);
    }
  }
  const cell = best & 31;
  let board = 9 * ((best >> 5) & 3);
  while ((stack[frame + board] & (1 << cell)) === 0) board++;
  return (board << 5) | cell;
}

/**
 * The guess when no cell is down to two candidates: a digit with the fewest places in a box.
 * Guessing by cells alone can take very long to refute a sparse grid.
 */
function tightestDigit(frame: number): number {
  let fewest = Infinity;
  let guess = 0;
  for (let board = 0; board < 27; board++) {
    const open = stack[frame + board] & stack[frame + OPEN + ((board / 9) | 0)];
    for (let shift = 0; shift < 9; shift += 3) {
      const places = open & (FIRST_BOX << shift);
      const count = countBits(places);
      if (count === 0 || count >= fewest) continue;
      fewest = count;
      guess = (board << 5) | lowestBit(places);
    }
  }
  return guess;
}

function solutionAt(frame: number): Digits {
  for (let band = 0; band < 3; band++) {
    for (let digit = 0; digit < 9; digit++) {
      for (let rest = stack[frame + 9 * band + digit]; rest !== 0; rest &= rest - 1) {
        solution[band * BAND_CELLS + lowestBit(rest)] = digit + 1;
      }
    }
  }
  return solution;
}
