import { describe, expect, it } from 'vitest';
import { nextStep } from '../../../../server/games/sudoku/hint.ts';
import { rate, singlesSuffice } from '../../../../server/games/sudoku/rate.ts';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { Position } from '../../../../server/games/sudoku/techniques/position.ts';
import { CELLS, DIGITS, HOUSES, withDigit } from '../../../../shared/games/sudoku/grid.ts';
import {
  stepSchema,
  techniqueSchema,
  type Claim,
  type Step,
} from '../../../../shared/games/sudoku/step.ts';
import { Random } from '../../../../shared/match/random.ts';
import { allSteps, EXAMPLES, struckMasks, summary } from '../../../support/games/sudoku-steps.ts';

const EMPTY = '.'.repeat(81);
const random = new Random('5d'.repeat(32), 'techniques');

function minimalPuzzle() {
  let seed = EMPTY;
  // The boxes on a diagonal do not constrain each other.
  for (const box of [18, 22, 26]) {
    random
      .shuffled(DIGITS)
      .forEach((digit, at) => (seed = withDigit(seed, HOUSES[box][at], digit)));
  }
  const [solution] = solve(seed, 1);
  let givens = solution;
  for (const cell of random.shuffled(CELLS)) {
    if (solve(withDigit(givens, cell, 0), 2).length === 1) givens = withDigit(givens, cell, 0);
  }
  return { givens, solution };
}

const PUZZLES = Array.from({ length: 60 }, minimalPuzzle);

function isSound({ placed, eliminated, links }: Step, solution: string) {
  const holds = ({ cells, digit }: Claim) => cells.some((cell) => +solution[cell] === digit);
  return (
    placed.length + eliminated.length > 0 &&
    placed.every(({ cell, digit }) => +solution[cell] === digit) &&
    eliminated.every(({ cell, digit }) => +solution[cell] !== digit) &&
    links.every(({ from, to, strong }) =>
      strong ? holds(from) || holds(to) : !holds(from) || !holds(to),
    )
  );
}

function followHints(givens: string) {
  const [steps, struck] = [[] as Step[], struckMasks('')];
  let digits = givens;
  for (let step; (step = nextStep(digits, struck));) {
    steps.push(step);
    for (const { cell, digit } of step.placed) digits = withDigit(digits, cell, digit);
    for (const { cell, digit } of step.eliminated) struck[cell] |= 1 << (digit - 1);
  }
  return { steps, digits };
}

describe('sudoku techniques', () => {
  it.each(EXAMPLES)('finds $expected', ({ expected, grid, steps, step }) => {
    expect(steps.map(summary)).toContain(expected);
    const solutions = solve(grid, 2);
    expect(solutions).toHaveLength(1);
    expect(steps.filter((each) => !isSound(each, solutions[0]))).toEqual([]);
    expect(stepSchema.parse(JSON.parse(JSON.stringify(step)))).toStrictEqual(step);
  });

  it('has an example of every technique', () => {
    const shown = new Set(EXAMPLES.map(({ step }) => step.technique));
    expect(shown).toEqual(new Set(techniqueSchema.options));
  });

  it('stays sound when the player has filled and struck in an order of their own', () => {
    const used = new Set<string>();
    for (const { givens, solution } of PUZZLES) {
      const position = new Position(givens);
      for (const cell of random.shuffled(CELLS).filter((each) => givens[each] === '.')) {
        position.place(cell, +solution[cell]);
        const wrong = position
          .candidatesIn(CELLS)
          .filter((mark) => +solution[mark.cell] !== mark.digit);
        for (const mark of random.shuffled(wrong).slice(0, 2))
          position.eliminate(mark.cell, mark.digit);
        if (position.blanks % 8 !== 0) continue;
        const steps = allSteps(position);
        expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
        for (const step of steps) used.add(step.technique);
      }
    }
    expect([...used]).toEqual(expect.arrayContaining(['unique-rectangle', 'alternating-chain']));
  });
});

describe('nextStep', () => {
  it('goes on from what earlier hints struck', () => {
    const struck = 'A1-3456789 A5-3456789';
    expect(nextStep(EMPTY, struckMasks(''))).toBeUndefined();
    expect(summary(nextStep(EMPTY, struckMasks(struck))!)).toBe(
      'naked-pair (3.0): A2-12 A3-12 A4-12 A6-12 A7-12 A8-12 A9-12',
    );
  });

  it('sees a unique rectangle in two boxes, but none in four', () => {
    const kinds = (struck: string) =>
      allSteps(new Position(EMPTY, struckMasks(struck)))
        .map(summary)
        .filter((text) => text.startsWith('unique'));
    expect(kinds('A1-3456789 A4-3456789 B1-3456789')).toEqual(['unique-rectangle 1 (4.5): B4-12']);
    expect(kinds('A1-3456789 A4-3456789 D1-3456789')).toEqual([]);
  });

  it('has nothing to say about a full grid', () => {
    expect(nextStep(PUZZLES[0].solution, struckMasks(''))).toBeUndefined();
  });
});

describe('rate', () => {
  it('is the hardest of the hints that finish a puzzle, all of them sound', () => {
    for (const { givens, solution } of PUZZLES) {
      const { steps, digits } = followHints(givens);
      expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
      const { rating, technique } = steps.reduce((a, b) => (b.rating > a.rating ? b : a));
      expect(rate(givens)).toEqual(digits === solution ? { rating, technique } : undefined);
    }
  });

  it('gives up exactly when the rating passes the ceiling', () => {
    for (const { givens } of PUZZLES) {
      const rated = rate(givens);
      if (!rated) continue;
      expect(rate(givens, rated.rating)).toEqual(rated);
      expect(rate(givens, rated.rating - 0.05)).toBeUndefined();
    }
  });

  it('knows when singles suffice', () => {
    const verdicts = PUZZLES.map(({ givens }) => {
      const rating = rate(givens, 2.5)?.rating ?? Infinity;
      if (singlesSuffice(givens)) expect(rating).toBeLessThanOrEqual(2.3);
      else expect(rating).toBeGreaterThan(1.5);
      return singlesSuffice(givens);
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});
