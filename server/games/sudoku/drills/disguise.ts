import {
  BLANK,
  CELLS,
  columnOf,
  DIGITS,
  rowOf,
  type Grid,
} from '../../../../shared/games/sudoku/grid.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Candidate } from '../../../../shared/games/sudoku/step.ts';
import type { Random } from '../../../../shared/match/random.ts';

/** A grid in mid-solve, with the candidates that earlier steps have removed. */
export interface Stage {
  digits: Grid;
  struck: Candidate[];
}

export type Disguise = (candidate: Candidate) => Candidate;

/** Renames the digits, shuffles bands, stacks and the lines in them, and may flip the grid. Logic is kept. */
export function newDisguise(random: Random): Disguise {
  const lines = (): number[] =>
    random
      .shuffled([0, 3, 6])
      .flatMap((first) => random.shuffled([0, 1, 2]).map((line) => first + line));
  const [rows, columns, names, flips] = [
    lines(),
    lines(),
    random.shuffled(DIGITS),
    random.below(2) === 1,
  ];
  return ({ cell, digit }) => {
    const [row, column] = [rows[rowOf(cell)], columns[columnOf(cell)]];
    return { cell: flips ? column * 9 + row : row * 9 + column, digit: names[digit - 1] };
  };
}

/** `struck` is a mask for each cell, as the hints take it. */
export function disguised(stage: Stage, disguise: Disguise): { digits: Grid; struck: number[] } {
  const [digits, struck] = [CELLS.map(() => BLANK), CELLS.map(() => 0)];
  for (const from of CELLS.filter((cell) => stage.digits[cell] !== BLANK)) {
    const { cell, digit } = disguise({ cell: from, digit: Number(stage.digits[from]) });
    digits[cell] = String(digit);
  }
  for (const { cell, digit } of stage.struck.map(disguise)) struck[cell] |= maskOf(digit);
  return { digits: digits.join(''), struck };
}

/** The grid, and then each struck candidate as its cell with its digit appended. */
export function makeStage({ digits, struck }: Stage): string {
  return [digits, ...struck.map(({ cell, digit }) => cell * 10 + digit)].join(' ');
}

export function parseStage(text: string): Stage {
  const [digits, ...struck] = text.split(' ');
  return {
    digits,
    struck: struck.map(Number).map((both) => ({ cell: Math.floor(both / 10), digit: both % 10 })),
  };
}
