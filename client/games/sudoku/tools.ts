import { COLOURS } from '../../../shared/games/sudoku/notes.ts';
import type { SudokuInput } from '../../../shared/games/sudoku/schemas.ts';
import { selecting, type SeatState } from '../../../shared/games/sudoku/seat.ts';

/** What a digit's key writes. */
export type Tool = 'digit' | 'centre' | 'corner' | 'colour';

/** Digit 0 erases. Several cells cannot all hold one digit, so there it is a centre mark. */
export function inputsFor(
  own: SeatState,
  cells: number[],
  tool: Tool,
  digit: number,
): SudokuInput[] {
  const [cell] = cells;
  const forSelection = (input: SudokuInput): SudokuInput[] => [...selecting(own, cells), input];
  if (digit === 0)
    return forSelection({ eraseSelected: tool === 'corner' || tool === 'colour' ? tool : true });
  if (tool === 'corner') return forSelection({ cornerSelected: digit });
  if (tool === 'colour')
    return COLOURS.includes(digit) ? forSelection({ colourSelected: digit }) : [];
  if (cells.length > 1) return forSelection({ markSelected: digit });
  return [tool === 'digit' ? { place: { cell, digit } } : { mark: { cell, digit } }];
}
