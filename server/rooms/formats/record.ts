import * as z from 'zod/mini';
import { cupSheetSchema } from './cup/sheet.ts';

const dailySchema = z.object({
  kind: z.literal('daily'),
  /** From its first match on, a room stays with that match's day. */
  day: z.optional(z.string()),
  endedByMidnight: z.optional(z.literal(true)),
});
export type DailyRecord = z.infer<typeof dailySchema>;

const ghostSchema = z.object({
  kind: z.literal('ghost'),
  matchId: z.string(),
  playerId: z.string(),
});

const seedSchema = z.object({ ...ghostSchema.shape, kind: z.literal('seed') });
export type RunRecord = z.infer<typeof ghostSchema | typeof seedSchema>;

const formatRecordSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('standard') }),
  z.object({ kind: z.literal('quick-play') }),
  dailySchema,
  ghostSchema,
  seedSchema,
  cupSheetSchema,
]);
export type FormatRecord = z.infer<typeof formatRecordSchema>;

/**
 * A room's format among its stored fields. The first release has no `format` and reads the other
 * two, so they are still written: its processes take rooms over during a rolling upgrade.
 */
export const formatFieldsSchema = z.object({
  format: z.optional(formatRecordSchema),
  challenge: z.optional(z.discriminatedUnion('kind', [dailySchema, ghostSchema])),
  startsByItself: z.boolean(),
});
type FormatFields = z.infer<typeof formatFieldsSchema>;

export function makeFormatFields(format: FormatRecord): FormatFields {
  const challenge = format.kind === 'daily' || format.kind === 'ghost' ? format : undefined;
  return { format, challenge, startsByItself: format.kind === 'quick-play' };
}

export function parseFormatFields(fields: FormatFields): FormatRecord {
  const { format, challenge, startsByItself } = fields;
  return format ?? challenge ?? { kind: startsByItself ? 'quick-play' : 'standard' };
}
