import { HOUSES, PEERS } from '../../../../shared/games/sudoku/grid.ts';
import { HOUSES_OF, isIn, sharedHouses } from '../../../../shared/games/sudoku/houses.ts';
import { pick } from './masks.ts';

/** A set of cells, one bit each. */
export const cellSet = (cells: number[]): bigint =>
  cells.reduce((set, cell) => set | (1n << BigInt(cell)), 0n);

const PEER_SETS = PEERS.map(cellSet);

/** One cell, or several in one box and one line. */
interface Group {
  cells: readonly number[];
  set: bigint;
  /** The cells that see all of it. */
  sight: bigint;
}

/** A digit's places in a house as two groups: a strong link, with a direction. */
export interface Split {
  house: number;
  from: Group;
  to: Group;
  set: bigint;
}

const isGroup = (cells: number[]): boolean => cells.length > 0 && sharedHouses(cells).length > 1;

function groupOf(cells: number[]): Group {
  const sight = cells.map((cell) => PEER_SETS[cell]).reduce((all, peers) => all & peers);
  return { cells, set: cellSet(cells), sight };
}

function findSplits(house: number, cells: number[]): Split[] {
  const splits = new Map<bigint, Split>();
  const set = cellSet(cells);
  for (const crossing of new Set(cells.flatMap((cell) => HOUSES_OF[cell]))) {
    const inside = cells.filter((cell) => isIn(cell, crossing));
    const outside = cells.filter((cell) => !isIn(cell, crossing));
    if (!isGroup(inside) || !isGroup(outside)) continue;
    const [from, to] = [groupOf(inside), groupOf(outside)];
    splits.set(from.set, { house, from, to, set });
    splits.set(to.set, { house, from: to, to: from, set });
  }
  return [...splits.values()];
}

/** Splits depend only on geometry, so each of the 27 × 512 cases is worked out once. */
const known = new Map<number, Split[]>();

export function splitsOf(house: number, places: number): Split[] {
  const key = house * 512 + places;
  const splits = known.get(key) ?? findSplits(house, pick(HOUSES[house], places));
  known.set(key, splits);
  return splits;
}
