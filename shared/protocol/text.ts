import * as z from 'zod/mini';
import { MAX_CHAT_LENGTH, MAX_CLUB_NAME_LENGTH, MAX_NAME_LENGTH } from './limits.ts';
import { nameKey } from './name-key.ts';

/** Control characters, broken pairs, and overrides that would reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** One line in any script, with its spaces tidied. Length counts Unicode characters. */
function lineSchema(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(
    z.overwrite((text: string) => text.normalize().replace(/\s+/g, ' ').trim()),
    z.refine((text) => VISIBLE.test(text), 'Must not be empty'),
    z.refine((text) => !UNPRINTABLE.test(text), 'Must not contain control characters'),
    z.refine(
      (text) => Array.from(text).length <= maxLength,
      `Must be at most ${maxLength} characters`,
    ),
  );
}

/** Any name that an account can have, which includes some that can no longer be chosen. */
export const signInNameSchema = lineSchema(MAX_NAME_LENGTH);
export const nameSchema = signInNameSchema.check(
  z.refine((name) => VISIBLE.test(nameKey(name)), 'Must not be empty'),
);
/** Of a club, a season or the site. */
export const titleSchema = lineSchema(MAX_CLUB_NAME_LENGTH);
export const chatSchema = lineSchema(MAX_CHAT_LENGTH);
