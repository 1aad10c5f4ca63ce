import * as z from 'zod/mini';
import { matchConfigShape } from '../../../shared/protocol/match-config.ts';
import { timelineSchema } from '../../../shared/protocol/timeline-schema.ts';
import { formatFieldsSchema } from '../formats/record.ts';
import { nameTagsRecordSchema } from '../people/name-tags.ts';
import { policyRecordSchema } from '../people/policy.ts';
import { rosterRecordSchema } from '../people/roster.ts';
import { tallyRecordSchema } from '../people/tally.ts';
import { venueRecordSchema } from '../people/venue.ts';

/** A room as it is stored. Fields that are added must be optional, so that old rows still open. */
export const roomRecordSchema = z.object({
  code: z.string(),
  ...matchConfigShape,
  ...formatFieldsSchema.shape,
  ...rosterRecordSchema.shape,
  /** The match under way, or the last one. */
  matchId: z.nullable(z.string()),
  /** Null unless a match is under way. */
  timeline: z.nullable(timelineSchema),
  /** The day whose challenge the match under way is. */
  daily: z.optional(z.string()),
  /** What decides whether a lone player's match under way is kept. */
  solo: z.optional(
    z.object({ startedAt: z.string(), isDisposable: z.boolean(), isRankedDaily: z.boolean() }),
  ),
  /** It holds a lone player's unfinished match, and stays out of memory until they return. */
  parked: z.boolean(),
  names: z.optional(nameTagsRecordSchema),
  venue: z.optional(venueRecordSchema),
  policy: policyRecordSchema,
  tally: tallyRecordSchema,
});
export type RoomRecord = z.infer<typeof roomRecordSchema>;
