import * as z from 'zod/mini';

/** What is played. The options are for that game's own schema to check. */
export const matchConfigShape = {
  game: z.string(),
  mode: z.string(),
  options: z.record(z.string(), z.unknown()),
};
