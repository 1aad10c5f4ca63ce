import type { Mode } from '../match/mode.ts';
import { mazeCentre } from './maze/centre.ts';
import { mazeRace } from './maze/game.ts';
import { mazeKeys } from './maze/keys.ts';
import { mazeTreasure } from './maze/treasure.ts';
import { snakeArena } from './snake/arena.ts';
import { snakeBattle } from './snake/battle.ts';
import { snakeClassic } from './snake/classic.ts';
import { sudokuCoop, sudokuRace } from './sudoku/game.ts';
import { TETRIS_MODES } from './tetris/game.ts';

/** Every mode of every game. */
export const MODES: Mode[] = [
  snakeClassic,
  snakeBattle,
  snakeArena,
  ...TETRIS_MODES,
  mazeRace,
  mazeCentre,
  mazeKeys,
  mazeTreasure,
  sudokuRace,
  sudokuCoop,
];
