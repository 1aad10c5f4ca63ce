import * as z from 'zod/mini';

/** The options that mean the same in every game that takes them. */
export interface MatchOptions {
  seed?: string;
  /** A player's own, in place of a dealt one. */
  puzzle?: string;
  help?: boolean;
  waitForAll?: boolean;
  /** How long the others have after a race's first finish. */
  graceSeconds?: number;
  limitSeconds?: number;
}

export function intBetween(min: number, max: number): z.ZodMiniInt {
  return z.int().check(z.gte(min), z.lte(max));
}

/** From 1 up, such as a number of rounds. */
export function countOption(max: number, usual: number): z.ZodMiniType<number> {
  return z._default(intBetween(1, max), usual);
}

export const switchOption = z._default(z.boolean(), false);

export const seedOption = { seed: z.optional(z.string().check(z.minLength(1), z.maxLength(200))) };

/** A match that runs out of time places its players by how far they have got. */
export const limitSchema = intBetween(1, 3600);

/** When a race ends for those who are not first. */
export const closingOptions = {
  waitForAll: switchOption,
  graceSeconds: z.optional(intBetween(1, 3600)),
  limitSeconds: z.optional(limitSchema),
};

export const raceOptions = { ...seedOption, help: switchOption, ...closingOptions };
