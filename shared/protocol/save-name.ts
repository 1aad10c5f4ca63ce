import * as z from 'zod/mini';
import { MAX_SAVE_NAME_LENGTH } from './limits.ts';
import { JOINERS } from './name-key.ts';

const STRAY = /[^\p{L}\p{M}\p{Nd}\p{Nl} -]/u;
const LETTER_OR_DIGIT = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u;
const SHOWS_ALONE = /[\p{N}\p{P}\p{S}]/u;

export type NameFault = { reason: 'empty' | 'too-long' } | { reason: 'stray'; character: string };

export function tidyName(text: string): string {
  return text
    .normalize()
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What is wrong with a tidied name, in a form that an interface can put into any language. */
export function nameFault(name: string): NameFault | undefined {
  const stray = STRAY.exec(name.replace(JOINERS, ''))?.[0];
  if (stray) return { reason: 'stray', character: spellOut(stray) };
  if (!LETTER_OR_DIGIT.test(name)) return { reason: 'empty' };
  return Array.from(name).length > MAX_SAVE_NAME_LENGTH ? { reason: 'too-long' } : undefined;
}

/** The name of a saved puzzle or a saved game. */
export const saveNameSchema = z.string().check(
  z.overwrite(tidyName),
  z.superRefine((name: string, context) => {
    const fault = nameFault(name);
    if (fault) context.addIssue({ code: 'custom', message: describe(fault), input: name });
  }),
);

function spellOut(character: string): string {
  if (SHOWS_ALONE.test(character)) return character;
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function describe(fault: NameFault): string {
  switch (fault.reason) {
    case 'stray':
      return `Must not contain "${fault.character}"; use letters, digits, spaces and hyphens`;
    case 'empty':
      return 'Must have a letter or a digit';
    case 'too-long':
      return `Must be at most ${MAX_SAVE_NAME_LENGTH} characters`;
  }
}
