import type { Command } from 'commander';
import { mazeCommand } from './maze/commands.ts';
import { sudokuCommand } from './sudoku/commands.ts';

/** The games that have commands of their own. */
export const GAME_COMMANDS: (() => Command)[] = [mazeCommand, sudokuCommand];
