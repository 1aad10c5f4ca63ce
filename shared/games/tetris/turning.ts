import type { Position } from '../../grid.ts';
import { shifted, turned, type Piece } from './piece.ts';
import { fits, isFree, type Stack } from './stack.ts';

export type Spin = 'none' | 'mini' | 'full';

/** The usual names of a piece's four states, by its quarter turns clockwise. */
const STATES = '0R2L';

// The Super Rotation System's offsets, and those of half turns. In these two tables y points up.

// prettier-ignore
const KICKS: Record<string, Position[]> = {
  '0>R': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  'R>0': [[1, 0], [1, -1], [0, 2], [1, 2]],
  'R>2': [[1, 0], [1, -1], [0, 2], [1, 2]],
  '2>R': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  '2>L': [[1, 0], [1, 1], [0, -2], [1, -2]],
  'L>2': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  'L>0': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  '0>L': [[1, 0], [1, 1], [0, -2], [1, -2]],
  '0>2': [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  '2>0': [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  'R>L': [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  'L>R': [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

// prettier-ignore
const I_KICKS: Record<string, Position[]> = {
  '0>R': [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  'R>0': [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  'R>2': [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  '2>R': [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  '2>L': [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  'L>2': [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  'L>0': [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  '0>L': [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  '0>2': [[0, 1]],
  '2>0': [[0, -1]],
  'R>L': [[1, 0]],
  'L>R': [[-1, 0]],
};

const LAST_KICK = 3;

/** Around the middle of a T, clockwise. Its point lies between corner `turns` and the next. */
// prettier-ignore
const CORNERS: Position[] = [[0, 0], [2, 0], [2, 2], [0, 2]];

export interface Turn {
  piece: Piece;
  /** What it would count as if the piece locked there. */
  spin: Spin;
}

/** A turn in place, or none if that would collide. */
export function plainTurn(stack: Stack, piece: Piece, quarterTurns: number): Turn | undefined {
  const wanted = turned(piece, quarterTurns);
  return quarterTurns !== 2 && fits(stack, wanted) ? { piece: wanted, spin: 'none' } : undefined;
}

/** A turn in place, or else at the first offset that fits. */
export function kickedTurn(stack: Stack, piece: Piece, quarterTurns: number): Turn | undefined {
  const wanted = turned(piece, quarterTurns);
  if (fits(stack, wanted)) return { piece: wanted, spin: spinOf(stack, wanted, false) };
  const kicks = (piece.kind === 'I' ? I_KICKS : KICKS)[
    `${STATES[piece.turns]}>${STATES[wanted.turns]}`
  ];
  const places = kicks.map(([dx, up]) => shifted(wanted, dx, -up));
  const kick = places.findIndex((place) => fits(stack, place));
  if (kick < 0) return undefined;
  const usedLastKick = quarterTurns !== 2 && kick === LAST_KICK;
  return { piece: places[kick], spin: spinOf(stack, places[kick], usedLastKick) };
}

function spinOf(stack: Stack, { kind, turns, x, y }: Piece, usedLastKick: boolean): Spin {
  if (kind !== 'T') return 'none';
  const filled = CORNERS.map(([dx, dy]) => !isFree(stack, x + dx, y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';
  return usedLastKick || (filled[turns] && filled[(turns + 1) % 4]) ? 'full' : 'mini';
}
