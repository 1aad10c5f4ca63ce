import { carve } from '../../../shared/games/maze/carve.ts';
import { cornersOf, middleOf, type Maze } from '../../../shared/games/maze/maze.ts';
import { CENTRE_SIDE_CELLS, type Size } from '../../../shared/games/maze/sizes.ts';
import { DEAD_END_COST, improve } from '../../../shared/games/maze/tangle.ts';
import { Tree, type Route } from '../../../shared/games/maze/tree.ts';
import type { Random } from '../../../shared/match/random.ts';

/** From every corner to the middle. */
const CENTRE_STEPS: Record<Size, number> = { easy: 72, medium: 102, hard: 144 };

/** All routes aim at one number of choices, which is easier to reach than to even out the most. */
const STEPS_PER_CHOICE = 6;

/** Shared steps are cheap choices, so a search would otherwise merge routes as early as it may. */
const SHARED_STEP_COST = 0.25;

/** Clockwise. Routes cannot cross, so opposite corners share no more than these neighbours do. */
const NEXT_CORNER = [2, 3, 1, 0];

/** The first search may go through unfair mazes to gain choices. The second only mends. */
const SEARCHES = [
  { tries: 30_000, slack: 0.8, faultCost: 0.6 },
  { tries: 8000, slack: 0, faultCost: 3 },
];
/** Most deals need one. */
const MAX_ATTEMPTS = 30;

/** Four routes of one length, within one real choice of each other, and apart for their first half. */
export function dealCentre(size: Size, random: Random): Maze {
  const [side, steps] = [CENTRE_SIDE_CELLS[size], CENTRE_STEPS[size]];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const rock = {
      width: side,
      height: side,
      cells: [...carve('kruskal', side, side, random).cells],
    };
    const [tree, corners] = [new Tree(rock, middleOf(rock)), cornersOf(rock)];
    for (const search of SEARCHES) {
      improve(tree, random, search, () => {
        const { promise, faults } = judge(tree, corners, steps);
        return promise - search.faultCost * faults - DEAD_END_COST * tree.deadEnds;
      });
    }
    if (judge(tree, corners, steps).faults === 0) return rock;
  }
  throw new Error(`No fair ${size} maze was found in ${MAX_ATTEMPTS} attempts`);
}

/** A maze may be dealt only without faults. Among such mazes, more promise is better. */
function judge(tree: Tree, corners: number[], steps: number): { promise: number; faults: number } {
  const routes = corners.map((corner) => tree.routeFrom(corner));
  const fewest = Math.min(...routes.map(({ choices }) => choices));
  let [promise, faults] = [0, 0];
  routes.forEach((route, index) => {
    const shared = tree.sharedSteps(corners[index], corners[NEXT_CORNER[index]]);
    promise += worthOf(route, Math.round(steps / STEPS_PER_CHOICE));
    promise -= SHARED_STEP_COST * Math.max(0, shared - steps / 3);
    faults += Math.abs(route.steps - steps);
    faults += 3 * Math.max(0, shared - steps / 2);
    faults += 4 * Math.max(0, route.choices - fewest - 1);
  });
  return { promise, faults };
}

/** It rises up to the wanted number of choices, and falls beyond. */
function worthOf({ choices, promise }: Route, wanted: number): number {
  return choices < wanted ? (promise + choices) / 2 : 2 * wanted - choices + 1;
}
