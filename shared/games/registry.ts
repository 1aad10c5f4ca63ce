import type { Game } from '../match/rules.ts';
import { mazeRace } from './maze/game.ts';
import { snakeArena } from './snake/arena.ts';
import { snakeBattle } from './snake/battle.ts';
import { snakeClassic } from './snake/classic.ts';
import { sudokuCoop, sudokuRace } from './sudoku/game.ts';
import { TETRIS_GAMES } from './tetris/game.ts';

/** Every mode of every game. */
export const GAMES: Game[] = [
  snakeClassic,
  snakeBattle,
  snakeArena,
  ...TETRIS_GAMES,
  mazeRace,
  sudokuRace,
  sudokuCoop,
];
