import { withSchemas } from '../../match/mode.ts';
import { adviceSchema } from './advice.ts';
import { coopMode, raceMode } from './game.ts';
import { inputSchema, optionsSchema, puzzleSchema } from './schemas.ts';

const schemas = { optionsSchema, puzzleSchema, inputSchema, answerSchema: adviceSchema };
export const sudokuRace = withSchemas(raceMode, schemas);
export const sudokuCoop = withSchemas(coopMode, schemas);

export const MODES = [sudokuRace, sudokuCoop];
