import { msg, str } from '@lit/localize';
import { columnOf, rowOf } from '../../../../shared/games/sudoku/grid.ts';
import { kindOf } from '../../../../shared/games/sudoku/houses.ts';
import type { Candidate } from '../../../../shared/games/sudoku/step.ts';
import { getLocale } from '../../../locales/locale.ts';

export interface Explanation {
  title: string;
  text: string;
}

/** There is no row I, which would read as 1. */
export const ROW_LETTERS = 'ABCDEFGHJ';

export const cellName = (cell: number): string =>
  `${ROW_LETTERS[rowOf(cell)]}${columnOf(cell) + 1}`;

const BOX_NAMES = [
  () => msg('the top left box'),
  () => msg('the top middle box'),
  () => msg('the top right box'),
  () => msg('the middle left box'),
  () => msg('the centre box'),
  () => msg('the middle right box'),
  () => msg('the bottom left box'),
  () => msg('the bottom middle box'),
  () => msg('the bottom right box'),
];

/** In lower case, so it never starts a sentence. */
export function houseName(house: number): string {
  const index = house % 9;
  if (kindOf(house) === 'box') return BOX_NAMES[index]();
  return kindOf(house) === 'row'
    ? msg(str`row ${ROW_LETTERS[index]}`)
    : msg(str`column ${index + 1}`);
}

function listOf(items: (string | number)[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat(getLocale(), { type }).format(new Set(items.map(String)));
}

export const allOf = (items: (string | number)[]): string => listOf(items, 'conjunction');
export const anyOf = (items: (string | number)[]): string => listOf(items, 'disjunction');
export const allCells = (cells: number[]): string => allOf(cells.map(cellName).sort());
export const anyCell = (cells: number[]): string => anyOf(cells.map(cellName).sort());

export const cellsOf = (candidates: Candidate[]): number[] => candidates.map(({ cell }) => cell);

export function digitsOf(candidates: Candidate[]): number[] {
  return [...new Set(candidates.map(({ digit }) => digit))].sort((a, b) => a - b);
}

export function paragraph(...sentences: string[]): string {
  // Chinese puts no space between sentences.
  return sentences.join(' ').replaceAll('。 ', '。');
}

/** The sentence that ends an elimination. Digits that leave the same cells are named together. */
export function removal(eliminated: Candidate[]): string {
  const digitsByCells = new Map<string, number[]>();
  for (const digit of digitsOf(eliminated)) {
    const cells = allCells(cellsOf(eliminated.filter((candidate) => candidate.digit === digit)));
    digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  const list = [...digitsByCells]
    .map(([cells, digits]) =>
      msg(str`${allOf(digits)} from ${cells}`, { desc: 'Digits to remove from cells' }),
    )
    .reduce((first, second) => msg(str`${first}; ${second}`, { desc: 'Two items of a list' }));
  return msg(str`Remove ${list}.`);
}
