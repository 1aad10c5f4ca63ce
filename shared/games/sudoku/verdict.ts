import type { Technique } from './step.ts';

/** Counting stops here, because a sparse grid has more solutions than could ever be counted. */
export const MAX_COUNTED_SOLUTIONS = 1000;

/** What the editor is told of a grid. It never holds a solution. */
export type Verdict =
  | { kind: 'none' }
  /** Solved already, and so no puzzle. */
  | { kind: 'full' }
  /** Without a rating if no known technique finishes it. */
  | { kind: 'one'; hardest: { rating: number; technique: Technique } | null }
  /** `cells` are those in which the counted solutions differ. */
  | { kind: 'several'; count: number; cells: number[] };
