import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { matchConfigShape } from '../match-config.ts';

export const medalsSchema = z.object({ bronze: z.int(), silver: z.int(), gold: z.int() });

export const leaderboardInfoSchema = z.object({
  id: z.string(),
  ...matchConfigShape,
  scoring: z.enum(['points', 'rounds', 'time', 'rating']),
  /** It has one page for each date, and no periods. */
  daily: z.boolean(),
  bots: z.boolean(),
  /** The score that each takes, on a board of scores. A daily's are those of its day. */
  medals: z.optional(medalsSchema),
  /** It counts for the overall table. */
  main: z.optional(z.literal(true)),
  /** It keeps the scores of earlier rules, and new matches count on another. */
  retired: z.optional(z.literal(true)),
});
export type LeaderboardInfo = z.infer<typeof leaderboardInfoSchema>;

export const periodSchema = z.enum(['day', 'week', 'month', 'all']);
export type Period = z.infer<typeof periodSchema>;

export const leaderboardEntrySchema = z.object({
  rank: z.int(),
  player: playerSchema,
  score: z.int(),
  matchId: z.string(),
  finishedAt: z.iso.datetime(),
});
export type LeaderboardEntry = z.infer<typeof leaderboardEntrySchema>;

export const leaderboardPageSchema = z.object({
  entries: z.array(leaderboardEntrySchema),
  total: z.int(),
  /** The score in first place, on any page. */
  best: z.nullable(z.int()),
  /** The asking player's own row, on whichever page it is. */
  you: z.nullable(leaderboardEntrySchema),
  /** That row with up to two on either side: a slice of the whole board, from `aroundOffset`. */
  around: z.array(leaderboardEntrySchema),
  aroundOffset: z.int(),
});
export type LeaderboardPage = z.infer<typeof leaderboardPageSchema>;
