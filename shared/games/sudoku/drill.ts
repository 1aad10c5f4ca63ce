import { HOUSES, type Grid } from './grid.ts';
import { maskOf, type Mask } from './notes.ts';
import type { Candidate, Step } from './step.ts';

/** A position in mid-solve, in which `step` is the easiest that there is. */
export interface Drill {
  digits: Grid;
  /** By cell. */
  candidates: Mask[];
  solution: Grid;
  step: Step;
}

/** `also` is another step of the same kind. `true` is right of the grid, but not what this step shows. */
export type Verdict = 'right' | 'also' | 'partly' | 'true' | 'other' | 'wrong';

/** What the step comes to: the digit that it places, or else the candidates that it removes. */
const resultsOf = ({ placed, eliminated }: Step): Candidate[] =>
  placed.length > 0 ? placed : eliminated;

const isHiddenSingle = (candidates: Mask[], { cell, digit }: Candidate): boolean =>
  HOUSES.some(
    (house) =>
      house.includes(cell) &&
      house.every((other) => other === cell || !(candidates[other] & maskOf(digit))),
  );

export function judgeResults({ step, solution, candidates }: Drill, marked: Candidate[]): Verdict {
  const isSolution = ({ cell, digit }: Candidate): boolean => solution[cell] === String(digit);
  if (marked.some((mark) => isSolution(mark) !== step.placed.length > 0)) return 'wrong';
  const results = resultsOf(step);
  const found = results.filter((one) =>
    marked.some(({ cell, digit }) => cell === one.cell && digit === one.digit),
  );
  // Nearly every position with a hidden single has several.
  const isAsGood =
    step.technique === 'hidden-single' && marked.every((mark) => isHiddenSingle(candidates, mark));
  if (found.length < marked.length) return isAsGood ? 'also' : 'true';
  return found.length === results.length ? 'right' : 'partly';
}

/** Solvers differ in which cells they count to a pattern, so each way that it is drawn will do. */
export function judgePattern({ step }: Drill, marked: number[]): Verdict {
  const ways = [
    step.cells,
    step.candidates.map(({ cell }) => cell),
    step.links.flatMap(({ from, to }) => [...from.cells, ...to.cells]),
  ].map((cells) => new Set(cells));
  const holding = ways.filter((cells) => marked.every((cell) => cells.has(cell)));
  if (holding.length === 0) return 'other';
  return holding.some((cells) => cells.size === marked.length) ? 'right' : 'partly';
}
