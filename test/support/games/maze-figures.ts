import { cellsBeside, distancesTo, wayFrom } from '../../../shared/games/maze/maze.ts';
import { range } from '../../../shared/range.ts';
import { playWithBots } from './bots.ts';
import { standingsOf, startMatch } from './matches.ts';

// Plain twins of what the generators work out as they search.

export const routeOf = (maze, start, goal) => wayFrom(maze, start, distancesTo(maze, goal));

/** The cells of a route at which a wrong turn leads into more than ten cells. */
export function realChoices(maze, route) {
  const cellsBehind = (turn) => {
    const seen = new Set([...route, turn]);
    const reached = [turn];
    for (const cell of reached) {
      for (const next of cellsBeside(maze, cell)) {
        if (!seen.has(next)) reached.push(next);
        seen.add(next);
      }
    }
    return reached.length;
  };
  const isChoice = (cell) =>
    cellsBeside(maze, cell).some((turn) => !route.includes(turn) && cellsBehind(turn) > 10);
  return route.slice(0, -1).filter(isChoice).length;
}

/** The share of a route that is behind it when it first meets another. */
export function firstMerge(routes) {
  const merges = routes.flatMap((route) =>
    routes
      .filter((other) => other !== route)
      .map((other) => route.findIndex((cell) => other.includes(cell)) / (route.length - 1)),
  );
  return Math.min(...merges);
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** By seat, how many matches equal bots win. Winners who tie share the win. */
export function winsBySeat(mode, { matches, seats, ...how }) {
  const wins = range(seats).map(() => 0);
  for (const seed of range(matches)) {
    const match = startMatch(mode, { ...how, seats, seed });
    const standings = standingsOf(playWithBots(match, Array(seats).fill('medium')));
    const winners = standings.filter(({ place }) => place === 1);
    for (const { seat } of winners) wins[seat] += 1 / winners.length;
  }
  return wins;
}

/** Pearson's statistic against equal shares. */
export function chiSquared(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** By the number of seats, the statistic that chance exceeds once in a hundred times. */
export const CHANCE_LIMITS = { 4: 11.34, 5: 13.28 };
