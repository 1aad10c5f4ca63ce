import { mazeCentre, mazeTreasure } from '../../shared/games/maze/modes.ts';
import { CHANCE_LIMITS, chiSquared, winsBySeat } from '../support/games/maze-figures.ts';

const matches = Number(process.argv[2] ?? 1000);

// Every match is its room's first, so each seat keeps its corner and rotation hides no bias.
for (const [mode, seats] of [
  [mazeCentre, 4],
  [mazeTreasure, 5],
]) {
  const wins = winsBySeat(mode, { matches, seats });
  const [found, limit] = [chiSquared(wins), CHANCE_LIMITS[seats]];
  console.log(
    `${mode.name}: wins by seat ${wins.map(Math.round).join(', ')} of ${matches};`,
    `χ² ${found.toFixed(1)}, and chance stays under ${limit} in 99 runs of 100`,
  );
  if (found > limit) process.exitCode = 1;
}
