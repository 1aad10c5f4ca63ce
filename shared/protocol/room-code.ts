/** Without 0, O, 1, I and L, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

/** Of a personal code and a transfer code: 59 bits. */
export const SIGN_IN_CODE_LENGTH = 12;
export const CLUB_LINK_LENGTH = 10;

/** A longer code as it was typed, or the end of a link that holds one, with only its letters and digits. */
export function bareCode(text: string): string {
  const last = text.normalize('NFKC').split(/[#/]/).findLast(Boolean) ?? '';
  return last.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

const CODE = new RegExp(`^\\p{P}*([${CODE_ALPHABET}]{${CODE_LENGTH}})(?![A-Z0-9])`, 'u');

/**
 * Reads a code in any case or character width, with spaces or dashes, or from an invite link. The
 * punctuation of a sentence around it, which chat programs make part of a link, is left out.
 */
export function parseRoomCode(text: string): string | undefined {
  const typed = text.normalize('NFKC').toUpperCase();
  // Unanchored, the search would start again at every character of a long text.
  const fromLink = /^.*\/R\/([A-Z0-9]+)/s.exec(typed)?.[1];
  return CODE.exec(fromLink ?? typed.replace(/[\s\p{Pd}\p{Cf}]/gu, ''))?.[1];
}
