import type { Grid } from './grid.ts';
import type { Mask } from './notes.ts';
import type { Candidate, Step } from './step.ts';

/** A position in mid-solve, in which `step` is the easiest that there is. */
export interface Drill {
  digits: Grid;
  /** By cell. */
  candidates: Mask[];
  solution: Grid;
  step: Step;
}

/** `true` is right of the grid, but not what this step shows. */
export type Verdict = 'right' | 'partly' | 'true' | 'other' | 'wrong';

/** What the step comes to: the digit that it places, or else the candidates that it removes. */
const resultsOf = ({ placed, eliminated }: Step): Candidate[] =>
  placed.length > 0 ? placed : eliminated;

export function judgeResults({ step, solution }: Drill, marked: Candidate[]): Verdict {
  const isSolution = ({ cell, digit }: Candidate): boolean => solution[cell] === String(digit);
  if (marked.some((mark) => isSolution(mark) !== step.placed.length > 0)) return 'wrong';
  const results = resultsOf(step);
  const found = results.filter((one) =>
    marked.some(({ cell, digit }) => cell === one.cell && digit === one.digit),
  );
  if (found.length < marked.length) return 'true';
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
