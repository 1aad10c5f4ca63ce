import * as z from 'zod/mini';
import { playerSchema } from '../match/log.ts';
import { lineupShape } from './match-config.ts';

export const boardInfoSchema = z.object({
  id: z.string(),
  ...lineupShape,
  scoring: z.enum(['points', 'rounds', 'time', 'rating']),
  /** It has one page for each date, and no periods. */
  daily: z.boolean(),
  bots: z.boolean(),
});
export type BoardInfo = z.infer<typeof boardInfoSchema>;

export const periodSchema = z.enum(['day', 'week', 'month', 'all']);
export type Period = z.infer<typeof periodSchema>;

export const boardEntrySchema = z.object({
  rank: z.int(),
  player: playerSchema,
  score: z.int(),
  matchId: z.string(),
  finishedAt: z.iso.datetime(),
});
export type BoardEntry = z.infer<typeof boardEntrySchema>;

export const boardPageSchema = z.object({
  entries: z.array(boardEntrySchema),
  total: z.int(),
  /** The score in first place, on any page. */
  best: z.nullable(z.int()),
  /** The asking player's own row, on whichever page it is. */
  you: z.nullable(boardEntrySchema),
  /** That row with up to two on either side: a slice of the whole board, from `aroundOffset`. */
  around: z.array(boardEntrySchema),
  aroundOffset: z.int(),
});
export type BoardPage = z.infer<typeof boardPageSchema>;
