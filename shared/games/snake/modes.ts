import * as z from 'zod/mini';
import { withSchemas } from '../../match/mode.ts';
import { arenaMode } from './arena.ts';
import { battleMode } from './battle.ts';
import { classicMode } from './classic.ts';
import { arenaOptions, battleOptions, classicOptions, inputSchema } from './schemas.ts';

const usual = { puzzleSchema: z.null(), inputSchema };
export const snakeClassic = withSchemas(classicMode, { ...usual, optionsSchema: classicOptions });
export const snakeBattle = withSchemas(battleMode, { ...usual, optionsSchema: battleOptions });
export const snakeArena = withSchemas(arenaMode, { ...usual, optionsSchema: arenaOptions });

export const MODES = [snakeClassic, snakeBattle, snakeArena];
