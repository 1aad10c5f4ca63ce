import type { Advice, HintQuestion } from './advice.ts';
import { focusOf, type Focus } from './focus.ts';
import { CELLS, type Grid } from './grid.ts';
import { boxAround } from './houses.ts';
import { placing, striking, type Move } from './move.ts';
import { fitting, maskOf, struckMarks, type Mask } from './notes.ts';
import type { Sheet } from './sheet.ts';

/** By cell, what the reasoning takes to be possible; null where it needs no pencil marks. */
type Candidates = Mask[] | null;

export interface Reasoning {
  stage: 'why';
  advice: Advice;
  candidates: Candidates;
}

/** As much of a hint as its player has been shown. */
export type Hint =
  | { stage: 'asked' }
  | { stage: 'where'; kind: Advice['kind']; focus: Focus; candidates: Candidates }
  | Reasoning;

/** A hint builds on the marks that a player has struck, but never on one struck in error. */
export function hintQuestion({ digits, notes }: Sheet, solution: Grid): HintQuestion {
  const struck = CELLS.map((cell) => struckMarks(notes[cell]) & ~maskOf(Number(solution[cell])));
  return { kind: 'hint', digits, solution, struck };
}

const needsCandidates = (focus: Focus): boolean => 'digit' in focus || focus.holds !== 'digit';

export function reasoningFor({ digits, struck }: HintQuestion, advice: Advice): Reasoning {
  const usesMarks =
    advice.kind === 'step' &&
    (advice.step.eliminated.length > 0 || needsCandidates(focusOf(advice.step)));
  const candidates = usesMarks ? CELLS.map((cell) => fitting(digits, cell) & ~struck[cell]) : null;
  return { stage: 'why', advice, candidates };
}

export function firstStage({ advice, candidates }: Reasoning): Hint {
  const focus: Focus =
    advice.kind === 'step'
      ? focusOf(advice.step)
      : { house: boxAround(advice.cell), holds: 'digit' };
  return {
    stage: 'where',
    kind: advice.kind,
    focus,
    candidates: needsCandidates(focus) ? candidates : null,
  };
}

export const candidatesShown = (hint: Hint | null): Candidates =>
  hint && hint.stage !== 'asked' ? hint.candidates : null;

export function cellsChangedBy(advice: Advice): number[] {
  if (advice.kind !== 'step') return [advice.cell];
  return [...advice.step.placed, ...advice.step.eliminated].map(({ cell }) => cell);
}

export function following(sheet: Sheet, advice: Advice, seat: number): Move {
  if (advice.kind === 'mistake') return placing(sheet, { cell: advice.cell, digit: 0 }, seat);
  if (advice.kind === 'stuck') return placing(sheet, advice, seat);
  const { placed, eliminated } = advice.step;
  return placed.length > 0 ? placing(sheet, placed[0], seat) : striking(sheet, eliminated);
}
