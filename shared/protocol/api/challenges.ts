import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { matchConfigShape } from '../match-config.ts';

const attemptSchema = z.object({
  /** Both null for a race that was not finished. */
  rank: z.nullable(z.int()),
  score: z.nullable(z.int()),
  player: playerSchema,
  /** Null while it is under way, or if it was left. */
  matchId: z.nullable(z.string()),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const challengeSchema = z.object({
  ...matchConfigShape,
  scoring: z.enum(['points', 'rounds', 'time']),
  challenger: playerSchema,
  score: z.int(),
  /** False once the run's replay has expired. */
  playable: z.boolean(),
  /** The challenger's run and everyone else's first attempt, best first, up to 100. */
  entries: z.array(attemptSchema),
  total: z.int(),
  you: z.nullable(attemptSchema),
});
export type Challenge = z.infer<typeof challengeSchema>;
