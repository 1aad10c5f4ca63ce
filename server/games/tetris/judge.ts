import { shapeOf, type Piece } from '../../../shared/games/tetris/piece.ts';
import { EMPTY, HEIGHT, heightOf, WIDTH, type Stack } from '../../../shared/games/tetris/stack.ts';
import { countBits } from '../bits.ts';

// A placement is judged by the shape of the stack that it leaves: how high the piece lies, and how
// many holes, wells and edges between full and empty cells there are. A row is a number with a bit
// for each cell, so that one operation compares a whole row with its neighbour.

/** From the floor up to the top of the stack. Bit x is set where column x is filled. */
export type Rows = number[];

export const FULL = (1 << WIDTH) - 1;
const LEFT_COLUMN = 1;
const RIGHT_COLUMN = 1 << (WIDTH - 1);
/** Above this height, staying alive matters more than a four-line clear. */
const SAFE_HEIGHT = 11;

const COST = { height: 4.5, sideEdge: 3.2, topEdge: 9.3, hole: 7.9, well: 3.4, line: -3.4 };
const BUILDING_COST = { fourLines: -100, cellInWell: 30 };

export function rowsOf(stack: Stack): Rows {
  const used = stack.slice(stack.length - heightOf(stack)).reverse();
  return used.map((row) => {
    let bits = 0;
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) bits |= 1 << x;
    return bits;
  });
}

/** Whether the stack is low and sound enough to keep its right column open for four lines. */
export function canBuild(rows: Rows): boolean {
  const hasHole = rows.some((row, level) => level > 0 && (row & ~rows[level - 1]) !== 0);
  return rows.length <= (hasHole ? SAFE_HEIGHT / 2 : SAFE_HEIGHT);
}

/** Less is better. */
export function costOf(before: Rows, piece: Piece, isBuilding: boolean): number {
  const rows = before.slice();
  let cost = 0;
  let inWell = 0;
  for (const [dx, dy] of shapeOf(piece)) {
    const level = HEIGHT - 1 - piece.y - dy;
    while (rows.length <= level) rows.push(0);
    rows[level] |= 1 << (piece.x + dx);
    cost += (COST.height * level) / 4;
    if (piece.x + dx === WIDTH - 1) inWell++;
  }
  const kept = rows.filter((row) => row !== FULL);
  const lines = rows.length - kept.length;
  cost += COST.line * lines + shapeCost(kept, isBuilding ? RIGHT_COLUMN : 0);
  if (!isBuilding) return cost;
  return cost + (lines === 4 ? BUILDING_COST.fourLines : BUILDING_COST.cellInWell * inWell);
}

/** The columns in `wall` count as filled. */
function shapeCost(rows: Rows, wall: number): number {
  let cost = 0;
  let above = wall;
  let covered = 0;
  for (let level = rows.length - 1; level >= 0; level--) {
    const row = rows[level] | wall;
    const leftNeighbours = (row << 1) | LEFT_COLUMN;
    const rightNeighbours = (row >> 1) | RIGHT_COLUMN;
    // Every row has two side edges, even an empty one, so only the others count.
    cost += COST.sideEdge * (countBits(leftNeighbours ^ (row | (1 << WIDTH))) - 2);
    cost += COST.topEdge * countBits(row ^ above) + COST.hole * countBits(covered & ~row);
    let wells = ~row & leftNeighbours & rightNeighbours & FULL;
    for (let below = level; below >= 0 && wells !== 0; below--) {
      wells &= ~rows[below];
      cost += COST.well * countBits(wells);
    }
    above = row;
    covered |= row;
  }
  return cost + COST.topEdge * countBits(FULL ^ above);
}
