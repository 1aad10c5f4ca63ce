import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { leaderboardEntrySchema, leaderboardInfoSchema } from './leaderboards.ts';

export const dailiesSchema = z.object({
  /** Today in the server's time zone, or the earlier day that was asked for. */
  date: z.iso.date(),
  endsAt: z.iso.datetime(),
  /** Days in a row, up to today or yesterday, on which the asking player tried any challenge. */
  streak: z.int(),
  challenges: z.array(
    z.object({
      board: leaderboardInfoSchema,
      /** How many are on today's board. */
      total: z.int(),
      /** The asking player's ranked attempt. */
      attempt: z.enum(['open', 'under_way', 'used']),
      /** Null without a ranked result, as after giving up a race. */
      you: z.nullable(leaderboardEntrySchema),
    }),
  ),
});
export type Dailies = z.infer<typeof dailiesSchema>;

const tableEntrySchema = z.object({
  rank: z.int(),
  player: playerSchema,
  total: z.int(),
  /** By game: 100 times the share of that board's players who did no better, summed over a week's days. */
  points: z.record(z.string(), z.int()),
});
export type DailyTableEntry = z.infer<typeof tableEntrySchema>;

export const dailyTableSchema = z.object({
  date: z.iso.date(),
  entries: z.array(tableEntrySchema),
  total: z.int(),
  you: z.nullable(tableEntrySchema),
  /** How many rows are above the asking player's, which in a tie the rank does not tell. */
  yourOffset: z.nullable(z.int()),
});
export type DailyTable = z.infer<typeof dailyTableSchema>;
