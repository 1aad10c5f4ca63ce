import { defineMode } from '../../match/mode.ts';
import { range } from '../../range.ts';
import { timeMedals } from '../../match/medals.ts';
import { dashRules, newDash, type Dash } from './dash.ts';
import { cornersOf, middleOf, type Maze } from './maze.ts';
import type { MazeRules } from './rules.ts';
import type { SmallRaceOptions } from './schemas.ts';

const rules: MazeRules<SmallRaceOptions, Maze, Dash> = {
  ...dashRules,
  mode: 'centre',
  start(setup) {
    const corners = cornersOf(setup.puzzle);
    const starts = range(setup.seats).map((seat) => corners[setup.laneOf(seat) % corners.length]);
    return newDash(setup.puzzle, middleOf(setup.puzzle), starts, setup);
  },
};

export const centreMode = defineMode(rules, {
  leaderboards: [
    {
      id: 'maze-centre-easy',
      options: { size: 'easy', fog: false },
      medals: timeMedals(48, 26, 18),
      isMain: true,
    },
  ],
  isRated: true,
  takesBots: true,
});
