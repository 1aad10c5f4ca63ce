import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { leaderboardEntrySchema, leaderboardInfoSchema, medalsSchema } from './leaderboards.ts';

// What is shown across all leaderboards.

/** What the first places on a main leaderboard give in the overall table. */
export const PLACE_POINTS = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

const bestShape = {
  player: playerSchema,
  score: z.int(),
  matchId: z.string(),
  finishedAt: z.iso.datetime(),
};

/** A player's all-time row on the leaderboard with that id. */
export const bestSchema = z.object({ board: z.string(), ...bestShape });
export type Best = z.infer<typeof bestSchema>;

const overallRowSchema = z.object({
  rank: z.int(),
  player: playerSchema,
  points: z.int(),
  /** How many of each the player has on the main leaderboards. */
  records: z.int(),
  medals: medalsSchema,
});
export type OverallRow = z.infer<typeof overallRowSchema>;

export const hallSchema = z.object({
  /** The first ten, and then the asking player if they have points. */
  overall: z.array(overallRowSchema),
  main: z.array(
    z.object({
      board: leaderboardInfoSchema,
      total: z.int(),
      record: z.nullable(leaderboardEntrySchema),
      you: z.nullable(leaderboardEntrySchema),
    }),
  ),
  /** The other leaderboards that have a row, each with its first. */
  others: z.array(z.object({ board: leaderboardInfoSchema, ...bestShape })),
});
export type Hall = z.infer<typeof hallSchema>;

const happeningSchema = z.union([
  z.object({
    /** `beaten` is a better score than the asking player's best, set after it. */
    kind: z.enum(['beaten', 'record', 'gold']),
    board: leaderboardInfoSchema,
    ...bestShape,
    yourScore: z.optional(z.int()),
  }),
  z.object({
    kind: z.literal('cup'),
    cupId: z.string(),
    player: playerSchema,
    players: z.int(),
    finishedAt: z.iso.datetime(),
  }),
]);
export type Happening = z.infer<typeof happeningSchema>;

/** Who has beaten you comes first, and then the rest, newest first. */
export const latelySchema = z.object({ lately: z.array(happeningSchema) });
