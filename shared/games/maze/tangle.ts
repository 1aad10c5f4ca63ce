import type { Random } from '../../match/random.ts';
import { ENTRANCE, exitOf } from './maze.ts';
import type { Rock } from './rock.ts';
import { tangledSteps } from './sizes.ts';
import { Tree } from './tree.ts';

const TRIES_PER_CELL = 40;
/** A try walks a few routes, so tries times steps is what a search costs. No maze gets more. */
const MAX_WORK = 6_000_000;

/** Against a real choice, which is worth 1. Fewer dead ends make corridors that are worth a swipe. */
export const DEAD_END_COST = 0.06;
const STRAY_STEP_COST = 0.3;

/** Keeps each swap that leaves the score no worse, or worse by less than a `slack` that runs out. */
export function improve(
  tree: Tree,
  random: Random,
  { tries, slack = 0 }: { tries: number; slack?: number },
  scoreOf: () => number,
): void {
  let [score, left] = [scoreOf(), tries];
  const isKept = (): boolean => {
    const swapped = scoreOf();
    if (swapped < score - (slack * left) / tries) return false;
    score = swapped;
    return true;
  };
  for (; left > 0; left--) tree.trySwap(random, isKept);
}

/** Reshapes a maze without loops, so that its solution has the usual length and many real choices. */
export function tangle(rock: Rock, random: Random): void {
  const tree = new Tree(rock, exitOf(rock));
  const usualSteps = tangledSteps(rock.width, rock.height);
  const longest = Math.max(usualSteps, tree.routeFrom(ENTRANCE).steps);
  const tries = Math.min(TRIES_PER_CELL * rock.cells.length, Math.ceil(MAX_WORK / longest));
  improve(tree, random, { tries }, () => {
    const { steps, promise } = tree.routeFrom(ENTRANCE);
    return promise - STRAY_STEP_COST * Math.abs(steps - usualSteps) - DEAD_END_COST * tree.deadEnds;
  });
}
