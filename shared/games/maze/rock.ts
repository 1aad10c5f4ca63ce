import { opposite, type Direction } from '../../grid.ts';
import { isOpen, neighbour, SIDES, type Maze } from './maze.ts';

/** A maze whose walls are still being opened. An uncarved cell is 0. */
export interface Rock extends Maze {
  readonly cells: number[];
  /** Hears of each wall that is opened or closed, in order. */
  onToggle?: (cell: number, side: Direction) => void;
}

export function solidRock(width: number, height: number): Rock {
  return { width, height, cells: Array<number>(width * height).fill(0) };
}

/** Opens a wall, or closes an opening. */
export function toggle(rock: Rock, cell: number, side: Direction): void {
  rock.cells[cell] ^= SIDES[side];
  rock.cells[neighbour(rock, cell, side)] ^= SIDES[opposite(side)];
  rock.onToggle?.(cell, side);
}

/** Returns the cell beyond the wall. */
export function open(rock: Rock, cell: number, side: Direction): number {
  if (!isOpen(rock, cell, side)) toggle(rock, cell, side);
  return neighbour(rock, cell, side);
}
