import { GEM_VALUE, treasuresOf, type Hoard } from '../../../shared/games/maze/hoard.ts';
import { distancesTo, type Maze } from '../../../shared/games/maze/maze.ts';
import { keysLeft, type Racer } from '../../../shared/games/maze/racer.ts';
import { nearestFirstTour, shortestTour, stopAt } from '../../../shared/games/maze/tour.ts';
import type { AnyMazeView } from '../../../shared/games/maze/treasure.ts';
import type { Random } from '../../../shared/match/random.ts';
import type { Strength } from '../../../shared/match/strength.ts';

interface Outlook {
  view: AnyMazeView;
  /** As the bot imagines it. */
  maze: Maze;
  racer: Racer;
  strength: Strength;
  random: Random;
  /** Its last goal, which it keeps while that is worth anything, or it would dither between two. */
  former: number | undefined;
}

const TOURS = {
  easy: nearestFirstTour,
  medium: nearestFirstTour,
  hard: shortestTour,
  expert: shortestTour,
};
/** A bot misjudges the way to each treasure by up to this many steps. */
const MISJUDGED_STEPS: Record<Strength, number> = { easy: 8, medium: 5, hard: 2, expert: 2 };

/** The cell that a bot makes for. */
export function goalOf(outlook: Outlook): number {
  const { view } = outlook;
  return 'hoard' in view ? bestTreasure(outlook, view.hoard) : nextStop(outlook);
}

function nextStop({ view, maze, racer, strength, former }: Outlook): number {
  const keys = keysLeft(view, racer);
  if (keys.length === 0) return view.exit;
  if (former !== undefined && keys.includes(former)) return former;
  const stops = keys.map((key) => stopAt(maze, key));
  return TOURS[strength](racer.at, stops, stopAt(maze, view.exit)).stops[0].at;
}

/** The most points for each step. */
function bestTreasure({ maze, racer, strength, random, former }: Outlook, hoard: Hoard): number {
  const distances = distancesTo(maze, racer.at);
  const announced = hoard.gem?.dueTick ? [{ at: hoard.gem.at, value: GEM_VALUE }] : [];
  let best = { at: racer.at, worth: 0 };
  for (const { at, value } of [...treasuresOf(hoard), ...announced]) {
    const doubt = at === former ? 0 : 1 + random.below(MISJUDGED_STEPS[strength]);
    const worth = value / (distances[at] + doubt + 1);
    if (worth > best.worth) best = { at, worth };
  }
  return best.at;
}
