import * as z from 'zod/mini';
import { playerSchema } from './log.ts';

/** What the rules decide about one seat. */
export const placingSchema = z.object({
  seat: z.int(),
  player: playerSchema,
  place: z.int(),
  /** Points, or a time in milliseconds; null for a race without a finish. */
  score: z.nullable(z.int()),
  /** The part of a time that was spent paused. */
  pausedMs: z.optional(z.int()),
  resigned: z.optional(z.literal(true)),
});
export type Placing = z.infer<typeof placingSchema>;

/** A placing, with the leaderboard that it counted on or else the reason why there was none. */
export const standingSchema = z.object({
  ...placingSchema.shape,
  board: z.nullable(z.string()),
  unranked: z.optional(z.string()),
  /** The player made no input. */
  idle: z.optional(z.literal(true)),
});
export type Standing = z.infer<typeof standingSchema>;
