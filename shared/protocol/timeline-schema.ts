import * as z from 'zod/mini';

/** Where a match's ticks lie on the server's clock. */
export const timelineSchema = z.object({
  /** When tick 0 was, had the match never stood still. */
  originMs: z.number(),
  /** The tick at which it stands still, or from which it last set off. */
  fromTick: z.int(),
  /** The length of the countdown that leads up to `fromTick`. */
  countdownMs: z.number(),
  /** Why it stands still: a player's pause, the server's restart, or its end. */
  stop: z.nullable(z.enum(['pause', 'restart', 'over'])),
});
export type Timeline = z.infer<typeof timelineSchema>;
