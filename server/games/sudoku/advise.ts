import { hintQuestionSchema, type Advice } from '../../../shared/games/sudoku/advice.ts';
import { BLANK, CELLS } from '../../../shared/games/sudoku/grid.ts';
import { nextStep } from './hint.ts';
import { sizeOf } from './techniques/masks.ts';
import { Position } from './techniques/position.ts';

export function adviseSudoku(question: object): Advice {
  const { digits, solution, struck } = hintQuestionSchema.parse(question);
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
