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

/** For each cell, the fewest moves to the exit. */
export function distancesToExit(maze: Maze): Int32Array {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHED);
  distances[exitOf(maze)] = 0;
  const reached = [exitOf(maze)];
  for (const cell of reached) {
    for (const side of openSides(maze, cell)) {
      const next = neighbour(maze, cell, side);
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      reached.push(next);
    }
  }
  return distances;
}

/** The cells of a shortest way from the entrance to the exit, both included. */
export function solutionOf(maze: Maze, distances = distancesToExit(maze)): number[] {
  const path: number[] = [];
  let cell: number | undefined = ENTRANCE;
  while (cell !== undefined) {
    const from: number = cell;
    path.push(from);
    cell = openSides(maze, from)
      .map((side) => neighbour(maze, from, side))
      .find((next) => distances[next] < distances[from]);
  }
  return path;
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
