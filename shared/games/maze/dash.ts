import { distancesTo, type Maze } from './maze.ts';
import { newRace, raiseProgress, viewOf, type Race, type Terms } from './race.ts';
import { raceJson, raceOutcome, walkingRules, type MazeRules } from './rules.ts';

/** A quarter, a half and three quarters of the way. */
const MARK_COUNT = 3;

/** A race straight to the exit. */
export interface Dash extends Race {
  /** To the exit, from each cell. */
  distances: Int32Array;
}

export function newDash(maze: Maze, exit: number, starts: number[], terms: Terms): Dash {
  const distances = distancesTo(maze, exit);
  return Object.assign(newRace({ maze, keys: [], exit }, starts, terms), { distances });
}

/** A mark stays passed, so that nothing says when a racer turns the wrong way. */
function passMarks(dash: Dash, seat: number, tick: number): void {
  const racer = dash.racers[seat];
  const whole = dash.distances[dash.starts[seat]];
  const quarters = Math.floor(((MARK_COUNT + 1) * (whole - dash.distances[racer.at])) / whole);
  while (racer.marks.length < Math.min(quarters, MARK_COUNT))
    racer.marks = [...racer.marks, racer.at];
  raiseProgress(dash, seat, racer.marks.length, tick);
}

export const dashRules: Omit<MazeRules<object, Maze, Dash>, 'mode' | 'start'> = {
  ...walkingRules(passMarks),
  scoring: 'time',
  outcome: ({ racers, distances }, seat) => raceOutcome(racers[seat], -distances[racers[seat].at]),
  view: viewOf,
  toJson: (view) => raceJson(view),
};
