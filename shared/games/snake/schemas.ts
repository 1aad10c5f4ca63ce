import * as z from 'zod/mini';
import { DIRECTIONS } from '../../grid.ts';
import { countOption, seedOption, switchOption } from '../../match/options.ts';
import { CLASSIC_SPEEDS } from './field.ts';

export const inputSchema = z.strictObject({ turn: z.enum(DIRECTIONS) });
export type SnakeInput = z.infer<typeof inputSchema>;

const sizeSchema = z.enum(['small', 'medium', 'large']);
const companyOptions = {
  speed: z._default(z.enum(['slow', 'medium', 'brisk', 'fast']), 'brisk'),
  wrap: switchOption,
  ...seedOption,
};

export const classicOptions = z.strictObject({
  speed: z._default(z.enum(CLASSIC_SPEEDS), 'slow'),
  ...seedOption,
});
export type ClassicOptions = z.infer<typeof classicOptions>;

export const battleOptions = z.strictObject({
  size: z._default(sizeSchema, 'small'),
  rounds: countOption(10, 3),
  ...companyOptions,
});
export type BattleOptions = z.infer<typeof battleOptions>;

export const arenaOptions = z.strictObject({
  size: z._default(sizeSchema, 'medium'),
  minutes: countOption(10, 3),
  ...companyOptions,
});
export type ArenaOptions = z.infer<typeof arenaOptions>;
