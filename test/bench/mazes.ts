import { cpus } from 'node:os';
import { cornersOf, exitOf, middleOf } from '../../shared/games/maze/maze.ts';
import { mazeCentre, mazeKeys, mazeRace, mazeTreasure } from '../../shared/games/maze/modes.ts';
import { nearestFirstTour, shortestTour, stopAt } from '../../shared/games/maze/tour.ts';
import { strengthsUpTo } from '../../shared/match/strength.ts';
import { range } from '../../shared/range.ts';
import { playWithBots } from '../support/games/bots.ts';
import { headerFor, standingsOf, startMatch } from '../support/games/matches.ts';
import { firstMerge, median, realChoices, routeOf } from '../support/games/maze-figures.ts';

const SEEDS = Number(process.argv[2] ?? 200);
const FEW_SEEDS = Math.ceil(SEEDS / 20);

function classic(maze) {
  const route = routeOf(maze, 0, exitOf(maze));
  return { steps: route.length - 1, choices: realChoices(maze, route) };
}

function centre(maze) {
  const routes = cornersOf(maze).map((corner) => routeOf(maze, corner, middleOf(maze)));
  const steps = routes.map((route) => route.length - 1);
  const choices = routes.map((route) => realChoices(maze, route));
  return {
    steps: steps[0],
    'steps apart': Math.max(...steps) - Math.min(...steps),
    choices: Math.min(...choices),
    'choices apart': Math.max(...choices) - Math.min(...choices),
    'first merge, %': 100 * firstMerge(routes),
  };
}

function keys(maze) {
  const tour = [0, maze.keys.map((key) => stopAt(maze, key)), stopAt(maze, exitOf(maze))];
  const { steps } = shortestTour(...tour);
  return { steps, 'nearest first, % longer': 100 * (nearestFirstTour(...tour).steps / steps - 1) };
}

const tangled = { algorithm: 'tangled', size: 'easy' };
const PRESETS = [
  ['Classic', mazeRace, tangled, classic],
  ['Centre', mazeCentre, {}, centre],
  ['Keys', mazeKeys, {}, keys],
  ['Treasure', mazeTreasure, {}, () => ({})],
];
const LARGER = [
  ['Depth-first 35', mazeRace, {}, classic],
  ['Tangled 35', mazeRace, { ...tangled, size: 'medium' }, classic],
  ['Tangled 50', mazeRace, { ...tangled, size: 'hard' }, classic],
  ['Tangled 200', mazeRace, { ...tangled, width: 200, height: 200 }, classic],
  ['Centre 35', mazeCentre, { size: 'medium' }, centre],
  ['Centre 49', mazeCentre, { size: 'hard' }, centre],
  ['Keys 35', mazeKeys, { size: 'medium' }, keys],
  ['Keys 50', mazeKeys, { size: 'hard' }, keys],
];

function spread(values) {
  const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)];
  return `${Math.round(middle)} (${Math.round(least)}–${Math.round(most)})`;
}

function report([name, mode, options, measure], seeds) {
  const rows = range(seeds).map((seed) => {
    const before = process.cpuUsage();
    const { puzzle } = headerFor(mode, { options, seed });
    const { user, system } = process.cpuUsage(before);
    return { ...measure(puzzle), 'dealing, CPU ms': (user + system) / 1000 };
  });
  console.log(`${name}, ${seeds} seeds`);
  for (const figure of Object.keys(rows[0]))
    console.log(`  ${figure.padEnd(26)}${spread(rows.map((row) => row[figure]))}`);
}

function reportBots([, mode, options]) {
  const isTimed = mode.rules.scoring === 'time';
  for (const strength of strengthsUpTo('hard')) {
    const scores = range(FEW_SEEDS).map((seed) => {
      const [{ score }] = standingsOf(
        playWithBots(startMatch(mode, { options, seed }), [strength]),
      );
      return isTimed ? score / 1000 : score;
    });
    console.log(`  ${`${strength} bot, ${isTimed ? 's' : 'points'}`.padEnd(26)}${spread(scores)}`);
  }
}

console.log(`Node ${process.version}, ${cpus()[0].model}. Each figure is the median (least–most).`);
for (const preset of PRESETS) {
  report(preset, SEEDS);
  reportBots(preset);
}
for (const larger of LARGER) report(larger, FEW_SEEDS);
