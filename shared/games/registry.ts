import type { Mode } from '../match/mode.ts';
import { MODES as maze } from './maze/modes.ts';
import { MODES as snake } from './snake/modes.ts';
import { MODES as sudoku } from './sudoku/modes.ts';
import { MODES as tetris } from './tetris/modes.ts';

/** Every mode of every game. */
export const MODES: Mode[] = [...snake, ...tetris, ...maze, ...sudoku];
