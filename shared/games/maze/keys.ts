import { positionOf } from '../../grid.ts';
import { defineMode } from '../../match/mode.ts';
import { range } from '../../range.ts';
import { timeMedals } from '../../match/medals.ts';
import { ENTRANCE, exitOf } from './maze.ts';
import { newRace, raiseProgress, viewOf, type Race } from './race.ts';
import { holdsKey, KEY_COUNT, keysLeft } from './racer.ts';
import { raceJson, raceOutcome, walkingRules, type MazeRules } from './rules.ts';
import type { KeysPuzzle, SmallRaceOptions } from './schemas.ts';
import { stopAt, type Stop } from './tour.ts';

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

const rules: MazeRules<SmallRaceOptions, KeysPuzzle, KeysRace> = {
  ...walkingRules(countKeys),
  mode: 'keys',
  scoring: 'time',

  start(setup) {
    const { keys, ...maze } = setup.puzzle;
    const [keyStops, exitStop] = [keys.map((key) => stopAt(maze, key)), stopAt(maze, exitOf(maze))];
    const race = newRace(
      { maze, keys, exit: exitStop.at },
      range(setup.seats).map(() => ENTRANCE),
      setup,
    );
    return Object.assign(race, { keyStops, exitStop });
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

export const keysMode = defineMode(rules, {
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
