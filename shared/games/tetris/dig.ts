import type { Random } from '../../match/random.ts';
import { GARBAGE, heightOf, raised, WIDTH, type Stack } from './stack.ts';

export const DIG_LINES = [10, 18, 100] as const;
const ROWS_SHOWN = 10;

/** A race through garbage. */
export interface Dig {
  readonly goal: number;
  readonly cleared: number;
  /** A digit for each row that has yet to rise: the column of its hole. */
  readonly holes: string;
}

/** No hole lies straight under the one above it. */
export function newDig(goal: number, random: Random): Dig {
  let [holes, hole] = ['', random.below(WIDTH)];
  while (holes.length < goal) {
    holes += String(hole);
    hole = otherHole(hole, random);
  }
  return { goal, cleared: 0, holes };
}

export function otherHole(hole: number, random: Random): number {
  return (hole + 1 + random.below(WIDTH - 1)) % WIDTH;
}

/** Counts what has been cleared. New rows wait while pieces go on clearing, so that a combo can run. */
export function digOn(
  dig: Dig,
  stack: Stack,
  mayRise: boolean,
): { dig: Dig; stack: Stack; overflows: boolean } {
  const shown = stack.filter((row) => row.includes(GARBAGE)).length;
  const rising = mayRise ? dig.holes.slice(0, ROWS_SHOWN - shown) : '';
  const cleared = dig.goal - dig.holes.length - shown;
  return {
    dig: { goal: dig.goal, cleared, holes: dig.holes.slice(rising.length) },
    stack: raised(stack, Array.from(rising, Number)),
    overflows: heightOf(stack) + rising.length > stack.length,
  };
}
