import type { Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import type { Position } from './position.ts';

export interface Finder {
  /** No step that it finds rates lower. */
  floor: number;
  /** Its easiest step. It need not look for any that rates above `ceiling`. */
  find(position: Position, ceiling: number): Step | undefined;
}

export function makeStep(technique: Technique, rating: number, parts: Partial<Step>): Step {
  return {
    technique,
    rating,
    placed: [],
    eliminated: [],
    digits: [],
    houses: [],
    cells: [],
    candidates: [],
    links: [],
    ...parts,
  };
}

/** Rounded, so that 4.5 and one tenth compares equal to 4.6. */
export const plusTenths = (rating: number, tenths: number): number =>
  Math.round(rating * 10 + tenths) / 10;

/** The lowest rated, and of those the one that removes most. */
export function easiest(steps: Iterable<Step>): Step | undefined {
  let best: Step | undefined;
  for (const step of steps) {
    const order =
      best && (step.rating - best.rating || best.eliminated.length - step.eliminated.length);
    if (order === undefined || order < 0) best = step;
  }
  return best;
}
