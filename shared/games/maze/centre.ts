import * as z from 'zod/mini';
import { defineMode } from '../../match/mode.ts';
import { raceOptions, switchOption } from '../../match/options.ts';
import { range } from '../../range.ts';
import { timeMedals } from '../../match/medals.ts';
import { dashRules, newDash, type Dash } from './dash.ts';
import { cornersOf, middleOf, type Maze } from './maze.ts';
import { mazeSchema, smallSizeOption, type MazeRules } from './rules.ts';

const optionsSchema = z.strictObject({ size: smallSizeOption, fog: switchOption, ...raceOptions });

const rules: MazeRules<z.infer<typeof optionsSchema>, Maze, Dash> = {
  ...dashRules,
  mode: 'centre',
  optionsSchema,
  puzzleSchema: mazeSchema.check(
    z.refine((maze) => !cornersOf(maze).includes(middleOf(maze)), 'Expected a middle cell'),
  ),
  start(setup) {
    const corners = cornersOf(setup.puzzle);
    const starts = range(setup.seats).map((seat) => corners[setup.laneOf(seat) % corners.length]);
    return newDash(setup.puzzle, middleOf(setup.puzzle), starts, setup);
  },
};

export const mazeCentre = defineMode(rules, {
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
