import type { Game } from '../match/game.ts';
import { mazeRace } from './maze/game.ts';
import { snakeClassic } from './snake/game.ts';
import { sudokuRace } from './sudoku/game.ts';
import { tetrisClassic } from './tetris/game.ts';

/** Every mode of every game. */
export const GAMES: Game[] = [snakeClassic, tetrisClassic, mazeRace, sudokuRace];
