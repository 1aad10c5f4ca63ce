import { createHash, randomBytes, randomInt } from 'node:crypto';
import { range } from '../shared/range.ts';
import {
  CLUB_LINK_LENGTH,
  CODE_ALPHABET,
  CODE_LENGTH,
  SIGN_IN_CODE_LENGTH,
} from '../shared/protocol/room-code.ts';

export function newId(): string {
  return randomBytes(10).toString('hex');
}

function newCode(length: number): string {
  return range(length)
    .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join('');
}

export const newRoomCode = (): string => newCode(CODE_LENGTH);
export const newClubLink = (): string => newCode(CLUB_LINK_LENGTH);

/** In groups of four, as it is read out and typed. */
export function newSignInCode(): string {
  return range(SIGN_IN_CODE_LENGTH / 4)
    .map(() => newCode(4))
    .join('-');
}

/** 256 bits as hex: random, or made from the text that a player chose. */
export function newSeed(chosen?: string): string {
  if (chosen === undefined) return randomBytes(32).toString('hex');
  return createHash('sha256').update(chosen).digest('hex');
}
