import { range } from '../../range.ts';
import { CELLS, HOUSES } from './grid.ts';

// A house is named by its index in HOUSES.

export const ALL_HOUSES = range(27);
export const ROWS = ALL_HOUSES.slice(0, 9);
export const COLUMNS = ALL_HOUSES.slice(9, 18);
export const BOXES = ALL_HOUSES.slice(18);
export const LINES = [...ROWS, ...COLUMNS];

export type HouseKind = 'row' | 'column' | 'box';

export function kindOf(house: number): HouseKind {
  if (house < 9) return 'row';
  return house < 18 ? 'column' : 'box';
}

/** For each cell, its row, column and box. */
export const HOUSES_OF: number[][] = CELLS.map((cell) =>
  ALL_HOUSES.filter((house) => HOUSES[house].includes(cell)),
);

export const boxAround = (cell: number): number => HOUSES_OF[cell][2];

export const isIn = (cell: number, house: number): boolean => HOUSES_OF[cell].includes(house);

/** The houses that hold all of one or more cells. */
export function sharedHouses(cells: number[]): number[] {
  return HOUSES_OF[cells[0]].filter((house) => cells.every((cell) => isIn(cell, house)));
}
