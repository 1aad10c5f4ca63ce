import { DIRECTIONS, opposite, type Direction } from '../../grid.ts';

/** Cells run row by row, and each is the sum of its open sides. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly number[];
}

export const SIDES: Record<Direction, number> = { up: 1, right: 2, down: 4, left: 8 };

export const ENTRANCE = 0;
const UNREACHED = -1;

export function exitOf(maze: Maze): number {
  return maze.cells.length - 1;
}

export function middleOf({ width, height }: Maze): number {
  return (height >> 1) * width + (width >> 1);
}

/** Opposite corners come in turn, so that two racers start as far apart as they can. */
export function cornersOf({ width, cells }: Maze): number[] {
  return [0, cells.length - 1, width - 1, cells.length - width];
}

export function isOpen(maze: Maze, cell: number, direction: Direction): boolean {
  return (maze.cells[cell] & SIDES[direction]) !== 0;
}

export function openSides(maze: Maze, cell: number): Direction[] {
  return DIRECTIONS.filter((direction) => isOpen(maze, cell, direction));
}

/** Whether that side of the cell is not on the border. */
export function isInner({ width, cells }: Maze, cell: number, side: Direction): boolean {
  if (side === 'up') return cell >= width;
  if (side === 'down') return cell + width < cells.length;
  return cell % width !== (side === 'left' ? 0 : width - 1);
}

export function innerSides(maze: Maze, cell: number): Direction[] {
  return DIRECTIONS.filter((side) => isInner(maze, cell, side));
}

export function neighbour({ width }: Maze, cell: number, direction: Direction): number {
  if (direction === 'up') return cell - width;
  if (direction === 'down') return cell + width;
  return direction === 'left' ? cell - 1 : cell + 1;
}

/** The cells that are one step away. */
export function cellsBeside(maze: Maze, cell: number): number[] {
  return openSides(maze, cell).map((side) => neighbour(maze, cell, side));
}

/** For each cell, the fewest steps to `goal`. */
export function distancesTo({ width, cells }: Maze, goal: number): Int32Array {
  const distances = new Int32Array(cells.length).fill(UNREACHED);
  // By the bit of each side, with no list for each cell, as bots and dealing do little else.
  const offsets = [-width, 1, width, -1];
  distances[goal] = 0;
  const reached = [goal];
  for (const cell of reached) {
    for (let bit = 0; bit < offsets.length; bit++) {
      const next = cell + offsets[bit];
      if ((cells[cell] & (1 << bit)) === 0 || distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      reached.push(next);
    }
  }
  return distances;
}

export function distancesToExit(maze: Maze): Int32Array {
  return distancesTo(maze, exitOf(maze));
}

/** The cells of a shortest way from `start` to the goal of `distances`, both included. */
export function wayFrom(maze: Maze, start: number, distances: Int32Array): number[] {
  const way: number[] = [];
  let cell: number | undefined = start;
  while (cell !== undefined) {
    const from: number = cell;
    way.push(from);
    cell = cellsBeside(maze, from).find((next) => distances[next] < distances[from]);
  }
  return way;
}

export function solutionOf(maze: Maze): number[] {
  return wayFrom(maze, ENTRANCE, distancesToExit(maze));
}

/** The border is closed, every opening is open from both sides, and every cell can be reached. */
export function isSound(maze: Maze): boolean {
  const leadsBack = (cell: number, side: Direction): boolean =>
    isInner(maze, cell, side) && isOpen(maze, neighbour(maze, cell, side), opposite(side));
  return (
    maze.cells.length === maze.width * maze.height &&
    maze.cells.every((_, cell) => openSides(maze, cell).every((side) => leadsBack(cell, side))) &&
    !distancesToExit(maze).includes(UNREACHED)
  );
}
