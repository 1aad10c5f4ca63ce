import { randomInt } from 'node:crypto';
import { DIRECTIONS } from '../../shared/grid.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';

/** What the bots of a load test play. They look at nothing, so that they cost little themselves. */
export interface Workload {
  room: RoomSettings;
  seats: number;
  inputsPerSecond: number;
  input(nth: number): object;
}

const oneOf = <Item>(items: readonly Item[]): Item => items[randomInt(items.length)];

export const WORKLOADS = {
  snake: {
    room: { game: 'snake', mode: 'arena', options: { size: 'medium', speed: 'fast', minutes: 10 } },
    seats: 4,
    inputsPerSecond: 2,
    // Up or down, then left or right, so that none is dropped as no turn.
    input: (nth) => ({ turn: oneOf(nth % 2 === 0 ? ['up', 'down'] : ['left', 'right']) }),
  },
  tetris: {
    room: { game: 'tetris', mode: 'versus', options: { rounds: 9 } },
    seats: 8,
    inputsPerSecond: 8,
    input: (nth) => ({
      action: nth % 4 === 3 ? 'hardDrop' : oneOf(['left', 'right', 'leftWall', 'rightWall', 'cw']),
    }),
  },
  maze: {
    room: { game: 'maze', mode: 'race', options: { size: 'hard' } },
    seats: 4,
    inputsPerSecond: 5,
    input: () => ({ move: oneOf(DIRECTIONS) }),
  },
  sudoku: {
    room: { game: 'sudoku', mode: 'race', options: { level: 'hard' } },
    seats: 1,
    inputsPerSecond: 0.2,
    input: () => ({ place: { cell: randomInt(81), digit: randomInt(10) } }),
  },
} satisfies Record<string, Workload>;
