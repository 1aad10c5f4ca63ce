/** A cell as `[x, y]` from the top left, y down. */
export type Position = readonly [x: number, y: number];

/** Clockwise, so the opposite of a direction is two places on. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Position> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function step(from: Position, direction: Direction): Position {
  const offset = OFFSETS[direction];
  return [from[0] + offset[0], from[1] + offset[1]];
}

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
}

export function samePosition(a: Position, b: Position): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The position of a cell that is numbered row by row. */
export function positionOf(cell: number, width: number): Position {
  return [cell % width, Math.floor(cell / width)];
}
