import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { leaderboardInfoSchema } from './leaderboards.ts';
import { matchSummarySchema } from './matches.ts';

const profileRowSchema = z.object({
  board: leaderboardInfoSchema,
  rank: z.int(),
  total: z.int(),
  score: z.int(),
  matchId: z.string(),
  finishedAt: z.iso.datetime(),
});

export const profileSchema = z.object({
  player: playerSchema,
  hasAccount: z.boolean(),
  isListed: z.boolean(),
  joinedAt: z.iso.datetime(),
  matchCount: z.int(),
  streak: z.int(),
  /** The player's all-time rows, newest first. */
  bests: z.array(profileRowSchema),
  ratings: z.array(profileRowSchema),
});
export type Profile = z.infer<typeof profileSchema>;

/** Newest first. */
export const matchListSchema = z.object({ matches: z.array(matchSummarySchema) });
export type MatchList = z.infer<typeof matchListSchema>;

/** A player's latest scores or ratings on one board, oldest first. */
export const progressSchema = z.object({
  points: z.array(z.object({ score: z.int(), matchId: z.string(), finishedAt: z.iso.datetime() })),
  /** The best of those that came before the points, if any did. */
  earlierBest: z.nullable(z.int()),
});
export type Progress = z.infer<typeof progressSchema>;
