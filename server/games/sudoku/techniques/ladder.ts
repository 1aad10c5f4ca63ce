import type { Step } from '../../../../shared/games/sudoku/step.ts';
import { bug } from './bug.ts';
import { chains } from './chains.ts';
import { fish } from './fish.ts';
import { intersections } from './intersections.ts';
import type { Position } from './position.ts';
import { hiddenSingle, nakedSingle } from './singles.ts';
import { subsets } from './subsets.ts';
import { turbots } from './turbots.ts';
import { uniqueLoop } from './unique-loops.ts';
import { wings } from './wings.ts';

export const LADDER = [
  hiddenSingle,
  nakedSingle,
  ...intersections,
  ...subsets,
  ...fish,
  ...turbots,
  ...wings,
  uniqueLoop,
  bug,
  ...chains,
].sort((one, other) => one.floor - other.floor);

/** The lowest rated step there is, unless that rates above `ceiling`. */
export function easiestStep(position: Position, ceiling = Infinity): Step | undefined {
  let best: Step | undefined;
  // The ranges of some techniques overlap, so the first find is not always the easiest.
  for (const finder of LADDER) {
    if (best ? finder.floor >= best.rating : finder.floor > ceiling) break;
    const step = finder.find(position, best?.rating ?? ceiling);
    if (step && (best ? step.rating < best.rating : step.rating <= ceiling)) best = step;
  }
  return best;
}
