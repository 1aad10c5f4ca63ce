import * as z from 'zod/mini';
import { positionOf } from '../../grid.ts';
import { defineMode } from '../../match/mode.ts';
import { raceOptions, switchOption } from '../../match/options.ts';
import { listOf } from '../../protocol/list.ts';
import { range } from '../../range.ts';
import { timeMedals } from '../../match/medals.ts';
import { ENTRANCE, exitOf, type Maze } from './maze.ts';
import { newRace, raiseProgress, viewOf, type Race } from './race.ts';
import { holdsKey, KEY_COUNT, keysLeft } from './racer.ts';
import {
  mazeShape,
  raceJson,
  raceOutcome,
  smallSizeOption,
  soundness,
  walkingRules,
  type MazeRules,
} from './rules.ts';
import { stopAt, type Stop } from './tour.ts';

const optionsSchema = z.strictObject({ size: smallSizeOption, fog: switchOption, ...raceOptions });

export interface KeysPuzzle extends Maze {
  keys: number[];
}

function hasOwnCellForEachKey(puzzle: KeysPuzzle): boolean {
  const inner = puzzle.keys.filter((cell) => cell > ENTRANCE && cell < exitOf(puzzle));
  return puzzle.keys.length === KEY_COUNT && new Set(inner).size === KEY_COUNT;
}

interface KeysRace extends Race {
  keyStops: Stop[];
  exitStop: Stop;
}

function countKeys(race: KeysRace, seat: number, tick: number): void {
  raiseProgress(race, seat, KEY_COUNT - keysLeft(race, race.racers[seat]).length, tick);
}

/** By keys held, and among equals by the steps to the next key, or with all four to the exit. */
function meritOf({ maze, racers, progress, keyStops, exitStop }: KeysRace, seat: number): number {
  const [racer, { count }] = [racers[seat], progress[seat]];
  const goals =
    count === KEY_COUNT ? [exitStop] : keyStops.filter((_, key) => !holdsKey(racer, key));
  return count * maze.cells.length - Math.min(...goals.map(({ distances }) => distances[racer.at]));
}

const rules: MazeRules<z.infer<typeof optionsSchema>, KeysPuzzle, KeysRace> = {
  ...walkingRules(countKeys),
  mode: 'keys',
  scoring: 'time',
  optionsSchema,
  puzzleSchema: z
    .object({ ...mazeShape, keys: listOf(z.int()) })
    .check(
      soundness,
      z.refine(hasOwnCellForEachKey, `Expected ${KEY_COUNT} keys, each in a cell of its own`),
    ),

  start(setup) {
    const { keys, ...maze } = setup.puzzle;
    const [keyStops, exitStop] = [keys.map((key) => stopAt(maze, key)), stopAt(maze, exitOf(maze))];
    const race = newRace(
      { maze, keys, exit: exitStop.at },
      range(setup.seats).map(() => ENTRANCE),
      setup,
    );
    return { ...race, keyStops, exitStop };
  },
  outcome: (race, seat) => raceOutcome(race.racers[seat], meritOf(race, seat)),

  view: viewOf,
  toJson: (view) => ({
    ...raceJson(view, (seat) => ({
      keys: view.keys.map((_, key) => holdsKey(view.racers[seat], key)),
    })),
    keys: view.keys.map((cell) => positionOf(cell, view.chart[0].length)),
  }),
};

export const mazeKeys = defineMode(rules, {
  leaderboards: [
    {
      id: 'maze-keys-easy',
      options: { size: 'easy', fog: false },
      medals: timeMedals(110, 50, 30),
      isMain: true,
    },
  ],
  isRated: true,
  takesBots: true,
});
