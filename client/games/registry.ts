import type { GameCard } from './card.ts';
import { mazeCard } from './maze/card.ts';
import { snakeCard } from './snake/card.ts';
import { sudokuCard } from './sudoku/card.ts';
import { tetrisCard } from './tetris/card.ts';

/** In the order in which pages show them. */
export const CARDS: GameCard[] = [snakeCard, tetrisCard, mazeCard, sudokuCard];

export function cardOf(id: string | undefined): GameCard | undefined {
  return CARDS.find((card) => card.id === id);
}
