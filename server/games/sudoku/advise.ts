import * as z from 'zod/mini';
import { BLANK, CELLS } from '../../../shared/games/sudoku/grid.ts';
import {
  hintQuestionSchema,
  type Advice,
  type HintQuestion,
} from '../../../shared/games/sudoku/hint.ts';
import { nextStep } from './hint.ts';
import { sizeOf } from './techniques/masks.ts';
import { Position } from './techniques/position.ts';

/** How each kind of question is answered. */
export const SUDOKU_ANSWERS: Record<string, (question: object) => unknown> = {
  hint: (question) => adviceOn(hintQuestionSchema.parse(question)),
};

const kindSchema = z.object({ kind: z.enum(Object.keys(SUDOKU_ANSWERS)) });

export function adviseSudoku(question: object): unknown {
  return SUDOKU_ANSWERS[kindSchema.parse(question).kind](question);
}

function adviceOn({ digits, solution, struck }: HintQuestion): Advice {
  const wrong = CELLS.find((cell) => digits[cell] !== BLANK && digits[cell] !== solution[cell]);
  if (wrong !== undefined) return { kind: 'mistake', cell: wrong, digit: Number(digits[wrong]) };
  const step = nextStep(digits, struck);
  if (step) return { kind: 'step', step };
  // The cell with the fewest candidates gives the least away.
  const { marks } = new Position(digits, struck);
  const [cell] = CELLS.filter((each) => digits[each] === BLANK).sort(
    (one, other) => sizeOf(marks[one]) - sizeOf(marks[other]),
  );
  return { kind: 'stuck', cell, digit: Number(solution[cell]) };
}
