/** Without 0, O, 1, I and L, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a code in any case or character width, with spaces or dashes, or from an invite link. */
export function parseRoomCode(text: string): string | undefined {
  const typed = text.normalize('NFKC').toUpperCase();
  // Unanchored, the search would start again at every character of a long text.
  const fromLink = /^.*\/R\/(\w+)/s.exec(typed)?.[1];
  const code = fromLink ?? typed.replace(/[\s\p{Pd}\p{Cf}]/gu, '');
  return CODE.test(code) ? code : undefined;
}
