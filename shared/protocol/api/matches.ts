import * as z from 'zod/mini';
import { standingSchema } from '../../match/placing.ts';
import { matchConfigShape } from '../match-config.ts';

const ratingChangeSchema = z.object({
  playerId: z.string(),
  board: z.string(),
  /** After the match. */
  rating: z.int(),
  change: z.int(),
  /** False if no rival counted: one side made no move, or both left. */
  counted: z.boolean(),
});
export type RatingChange = z.infer<typeof ratingChangeSchema>;

export const matchSummarySchema = z.object({
  id: z.string(),
  ...matchConfigShape,
  /** What the scores in its standings measure. */
  scoring: z.enum(['points', 'rounds', 'time']),
  /** The players finished together, so their places say nothing. */
  isCooperative: z.optional(z.boolean()),
  daily: z.optional(z.iso.date()),
  finishedAt: z.iso.datetime(),
  /** With today's names, and a dash for a player who is deleted or banned. */
  standings: z.array(standingSchema),
  ratings: z.array(ratingChangeSchema),
  /** The ids of the players whose runs can be raced. */
  ghosts: z.array(z.string()),
  /** The ids of those whose runs can be a challenge, which includes runs for points. */
  challengers: z.array(z.string()),
  /** A daily's replay is secret until its day is over. */
  replay: z.enum(['kept', 'secret', 'expired']),
});
export type MatchSummary = z.infer<typeof matchSummarySchema>;
