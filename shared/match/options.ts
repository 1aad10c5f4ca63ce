import * as z from 'zod/mini';

/** The options that mean the same in every game that takes them. */
export interface MatchOptions {
  seed?: string;
  help?: boolean;
  waitForAll?: boolean;
}

export const switchOption = z._default(z.boolean(), false);

export const seedOption = { seed: z.optional(z.string().check(z.minLength(1), z.maxLength(200))) };

export const raceOptions = { ...seedOption, help: switchOption, waitForAll: switchOption };
