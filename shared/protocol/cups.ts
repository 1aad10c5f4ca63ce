import * as z from 'zod/mini';
import { playerSchema } from '../match/log.ts';
import { intBetween, limitSchema } from '../match/options.ts';
import { MAX_CUP_ROUNDS, MAX_CUP_TEAMS } from './limits.ts';
import { matchConfigShape } from './match-config.ts';

/** As long as the longest match that ends by its own clock. */
const USUAL_ROUND_SECONDS = 600;

export const roundSchema = z.object({
  ...matchConfigShape,
  options: z._default(matchConfigShape.options, {}),
  seconds: z._default(limitSchema, USUAL_ROUND_SECONDS),
});
export type Round = z.infer<typeof roundSchema>;

export const cupPlanSchema = z.object({
  rounds: z.array(roundSchema).check(z.minLength(1), z.maxLength(MAX_CUP_ROUNDS)),
  /** How many there are. */
  teams: z.nullish(intBetween(2, MAX_CUP_TEAMS)),
});
export type CupPlan = z.infer<typeof cupPlanSchema>;

export const teamSchema = intBetween(0, MAX_CUP_TEAMS - 1);

const scoreShape = {
  place: z.int(),
  /** For each round that is over. */
  points: z.array(z.int()),
  total: z.int(),
};

const cupRowSchema = z.object({
  player: playerSchema,
  /** Which of the 64 avatars the player has in this cup. */
  badge: z.int(),
  ...scoreShape,
  team: z.optional(teamSchema),
});
export type CupRow = z.infer<typeof cupRowSchema>;

const teamRowSchema = z.object({ team: teamSchema, ...scoreShape });

const cupSchema = z.object({
  id: z.string(),
  /** The number of the latest round that has begun or was skipped; 0 before the first. */
  round: z.int(),
  /** How many there are. */
  rounds: z.int(),
  finished: z.boolean(),
  /** A round that is over has its match's id, or null if it was skipped. */
  schedule: z.array(z.object({ ...roundSchema.shape, matchId: z.nullish(z.string()) })),
  /** Both best first. */
  table: z.array(cupRowSchema),
  teams: z.array(teamRowSchema),
});
export type Cup = z.infer<typeof cupSchema>;

/** A cup as its room shows it. */
export interface LiveCup extends Cup {
  /** The next round waits for the host. */
  held: boolean;
  /** On the server's clock, when the next round starts by itself. */
  startsAtMs: number | null;
}

export const storedCupSchema = z.object({ ...cupSchema.shape, playedAt: z.iso.datetime() });
export type StoredCup = z.infer<typeof storedCupSchema>;
