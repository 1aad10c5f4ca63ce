import * as z from 'zod/mini';
import { withSchemas } from '../../match/mode.ts';
import { closingOptions, countOption, intBetween, seedOption } from '../../match/options.ts';
import { DIG_LINES } from './dig.ts';
import { classicMode, digMode, marathonMode, sprintMode, ultraMode, versusMode } from './game.ts';
import { ACTIONS } from './play.ts';
import { MAX_SEATS, MODERN } from './rulesets.ts';

const MAX_ROUNDS = 9;

const actionSchema = z.strictObject({ action: z.enum(ACTIONS) });
const targetSchema = z.strictObject({
  target: z.nullable(z.int().check(z.gte(0), z.lt(MAX_SEATS))),
});
const levelledOptions = z.strictObject({
  ...seedOption,
  startLevel: countOption(MODERN.rowMs.length, 1),
});
const usual = { puzzleSchema: z.null(), inputSchema: actionSchema };

export const tetrisClassic = withSchemas(classicMode, {
  ...usual,
  optionsSchema: z.strictObject(seedOption),
});

export const tetrisMarathon = withSchemas(marathonMode, {
  ...usual,
  optionsSchema: levelledOptions,
});

export const tetrisSprint = withSchemas(sprintMode, {
  ...usual,
  optionsSchema: z.strictObject({ ...seedOption, ...closingOptions }),
});

export const tetrisUltra = withSchemas(ultraMode, { ...usual, optionsSchema: levelledOptions });

export const tetrisVersus = withSchemas(versusMode, {
  ...usual,
  optionsSchema: z.strictObject({
    ...seedOption,
    rounds: countOption(MAX_ROUNDS, 2),
    messiness: z.optional(intBetween(0, 100)),
    multiplier: z.optional(z.literal([0.5, 1, 1.5, 2, 3])),
    handicap: z.optional(z.string().check(z.regex(/^[\w-]{1,64}$/, "Expected a player's id"))),
  }),
  inputSchema: z.union([actionSchema, targetSchema], 'Expected {action} or {target}'),
});

export const tetrisDig = withSchemas(digMode, {
  ...usual,
  optionsSchema: z.strictObject({
    ...seedOption,
    ...closingOptions,
    lines: z._default(z.literal(DIG_LINES), 18),
  }),
});

export const MODES = [
  tetrisClassic,
  tetrisMarathon,
  tetrisSprint,
  tetrisUltra,
  tetrisVersus,
  tetrisDig,
];
