import { withSchemas } from '../../match/mode.ts';
import { centreMode } from './centre.ts';
import { raceMode } from './game.ts';
import { keysMode } from './keys.ts';
import {
  centrePuzzleSchema,
  classicOptions,
  inputSchema,
  keysPuzzleSchema,
  mazeSchema,
  smallRaceOptions,
  treasureOptions,
} from './schemas.ts';
import { treasureMode } from './treasure.ts';

const usual = { puzzleSchema: mazeSchema, inputSchema };

export const mazeRace = withSchemas(raceMode, { ...usual, optionsSchema: classicOptions });

export const mazeCentre = withSchemas(centreMode, {
  inputSchema,
  optionsSchema: smallRaceOptions,
  puzzleSchema: centrePuzzleSchema,
});

export const mazeKeys = withSchemas(keysMode, {
  inputSchema,
  optionsSchema: smallRaceOptions,
  puzzleSchema: keysPuzzleSchema,
});

export const mazeTreasure = withSchemas(treasureMode, { ...usual, optionsSchema: treasureOptions });

export const MODES = [mazeRace, mazeCentre, mazeKeys, mazeTreasure];
