import * as z from 'zod/mini';
import { DIRECTIONS } from '../../grid.ts';
import {
  countOption,
  intBetween,
  raceOptions,
  seedOption,
  switchOption,
} from '../../match/options.ts';
import { listOf } from '../../protocol/list.ts';
import { cornersOf, ENTRANCE, exitOf, isSound, middleOf, type Maze } from './maze.ts';
import { KEY_COUNT } from './racer.ts';
import { ALGORITHMS, MAX_SIDE, MIN_SIDE, SIZES } from './sizes.ts';

const sideSchema = intBetween(MIN_SIDE, MAX_SIDE);
const smallSizeOption = z._default(z.enum(SIZES), 'easy');

const mazeShape = {
  width: sideSchema,
  height: sideSchema,
  cells: listOf(intBetween(1, 15)),
};
const soundness = z.refine<Maze>(
  isSound,
  'Expected a closed maze in which every cell can be reached',
);
export const mazeSchema = z.object(mazeShape).check(soundness);

export const inputSchema = z.union(
  [
    z.strictObject({ move: z.enum(DIRECTIONS) }),
    z.strictObject({ run: z.enum(DIRECTIONS) }),
    z.strictObject({ showPath: z.boolean() }),
  ],
  'Expected {move: direction}, {run: direction} or {showPath: boolean}, where a direction is up, right, down or left',
);
export type MazeInput = z.infer<typeof inputSchema>;

export const classicOptions = z.strictObject({
  algorithm: z._default(z.enum(ALGORITHMS), 'dfs'),
  size: z._default(z.enum(SIZES), 'medium'),
  width: z.optional(sideSchema),
  height: z.optional(sideSchema),
  fog: switchOption,
  loops: switchOption,
  ...raceOptions,
});
export type MazeOptions = z.infer<typeof classicOptions>;

export const smallRaceOptions = z.strictObject({
  size: smallSizeOption,
  fog: switchOption,
  ...raceOptions,
});
export type SmallRaceOptions = z.infer<typeof smallRaceOptions>;

export const treasureOptions = z.strictObject({
  size: smallSizeOption,
  seconds: countOption(600, 60),
  ...seedOption,
});
export type TreasureOptions = z.infer<typeof treasureOptions>;

export interface KeysPuzzle extends Maze {
  keys: number[];
}

function hasOwnCellForEachKey(puzzle: KeysPuzzle): boolean {
  const inner = puzzle.keys.filter((cell) => cell > ENTRANCE && cell < exitOf(puzzle));
  return puzzle.keys.length === KEY_COUNT && new Set(inner).size === KEY_COUNT;
}

export const keysPuzzleSchema = z
  .object({ ...mazeShape, keys: listOf(z.int()) })
  .check(
    soundness,
    z.refine(hasOwnCellForEachKey, `Expected ${KEY_COUNT} keys, each in a cell of its own`),
  );

export const centrePuzzleSchema = mazeSchema.check(
  z.refine((maze) => !cornersOf(maze).includes(middleOf(maze)), 'Expected a middle cell'),
);
