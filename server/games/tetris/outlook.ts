import { WIDTH } from '../../../shared/games/tetris/stack.ts';
import { countBits } from '../bits.ts';
import { FULL, type Rows } from './judge.ts';

// What a stack is worth to a player who looks ahead. Rows are numbers with a bit for each cell.

/** More is better. Those for a cell or a row are for each one. */
export interface Weights {
  height: number;
  /** For each row above the tenth, and again above the fifteenth. */
  high: number;
  veryHigh: number;
  bump: number;
  bumpSquared: number;
  sideEdge: number;
  /** An empty cell under a full one that a piece can slide into, or that none can. */
  overhang: number;
  hole: number;
  /** A full cell above a hole, which has to be cleared to get at it. */
  cover: number;
  /** A row that lacks only the deepest column. */
  wellRow: number;
  /** A slot for a T-spin, by the lines that it would clear. */
  slot: number[];
  /** By the number of lines. */
  clear: number[];
  spin: number[];
  backToBack: number;
  combo: number;
  wastedT: number;
}

export const ATTACKING: Weights = {
  ...{ height: -35, high: -150, veryHigh: -500, bump: -24, bumpSquared: -7, sideEdge: -6 },
  ...{ overhang: -50, hole: -190, cover: -20, wellRow: 50, slot: [20, 150, 300] },
  ...{ clear: [0, -140, -100, -50, 390], spin: [-100, 120, 520, 700] },
  ...{ backToBack: 100, combo: 70, wastedT: -150 },
};

/** Any line is as good as another. */
export const RACING: Weights = {
  ...{ height: -60, high: -60, veryHigh: -300, bump: -20, bumpSquared: -4, sideEdge: -20 },
  ...{ overhang: -250, hole: -250, cover: -40, wellRow: 0, slot: [] },
  ...{ clear: [0, 60, 120, 180, 240], spin: [0, 60, 120, 180] },
  ...{ backToBack: 0, combo: 0, wastedT: 0 },
};

export function heightsOf(rows: Rows): number[] {
  const heights = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let level = rows.length - 1, seen = 0; level >= 0 && seen !== FULL; level--) {
    for (let tops = rows[level] & ~seen; tops !== 0; tops &= tops - 1)
      heights[31 - Math.clz32(tops & -tops)] = level + 1;
    seen |= rows[level];
  }
  return heights;
}

/**
 * A T that points down, with its middle in column `x`, goes into this slot by dropping upright and
 * turning once. The three marked corners make that a T-spin. Gives the rows with the T in them.
 *
 *     # . .
 *     . . .
 *     # . #
 */
export function withTSpin(rows: Rows, heights: number[], x: number): Rows | undefined {
  const level = Math.min(heights[x - 1], heights[x + 1]);
  if (level === 0 || level + 1 >= rows.length || heights[x] >= level) return undefined;
  const [bar, stem, corners] = [0b111 << (x - 1), 1 << x, 0b101 << (x - 1)];
  const hasCorners = (rows[level - 1] & corners) === corners && (rows[level + 1] & corners) !== 0;
  if (!hasCorners || (rows[level] & bar) !== 0) return undefined;
  return rows.with(level, rows[level] | bar).with(level - 1, rows[level - 1] | stem);
}

/** `incoming` rows of garbage are about to lift it. */
export function outlookOf(before: Rows, weights: Weights, incoming: number): number {
  let [rows, heights, worth] = [before, heightsOf(before), 0];
  const top = rows.length + incoming;
  worth += weights.high * Math.max(0, top - 10) + weights.veryHigh * Math.max(0, top - 15);
  // A slot's roof is no fault, so the rest is judged as if the T were in.
  for (let x = 1; x < WIDTH - 1 && weights.slot.length > 0; x++) {
    const kept = withTSpin(rows, heights, x)?.filter((row) => row !== FULL);
    if (!kept) continue;
    const lines = rows.length - kept.length;
    worth += weights.slot[lines];
    if (lines === 2) [rows, heights] = [kept, heightsOf(kept)];
    break;
  }
  worth += weights.height * rows.length;
  return worth + surfaceOf(rows, heights, weights) + insideOf(rows, weights);
}

/** The deepest column is the well, and no bump. */
function surfaceOf(rows: Rows, heights: number[], weights: Weights): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x] <= heights[well]) well = x;
  let worth = 0;
  for (let level = heights[well]; (rows[level] | (1 << well)) === FULL; level++)
    worth += weights.wellRow;
  for (let x = 0, last = -1; x < WIDTH; x++) {
    if (x === well) continue;
    const bump = last < 0 ? 0 : Math.abs(heights[x] - last);
    worth += weights.bump * bump + weights.bumpSquared * bump * bump;
    last = heights[x];
  }
  return worth;
}

function insideOf(rows: Rows, weights: Weights): number {
  let [worth, roofed] = [0, 0];
  for (let level = rows.length - 1; level >= 0; level--) {
    const row = rows[level];
    worth += weights.sideEdge * (countBits(((row << 1) | 1) ^ (row | (1 << WIDTH))) - 2);
    const [gaps, open] = [roofed & ~row, ~(roofed | row) & FULL];
    roofed |= row;
    if (gaps === 0) continue;
    const reachable = gaps & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    worth += weights.overhang * countBits(reachable) + weights.hole * countBits(gaps & ~reachable);
    for (let above = level + 1; above < Math.min(rows.length, level + 7); above++)
      worth += weights.cover * countBits(rows[above] & gaps);
  }
  return worth;
}
