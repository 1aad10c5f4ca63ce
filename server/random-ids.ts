import { createHash, randomBytes, randomInt } from 'node:crypto';
import { range } from '../shared/range.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../shared/protocol/room-code.ts';

export function newId(): string {
  return randomBytes(10).toString('hex');
}

export function newRoomCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join('');
}

/** 256 bits as hex: random, or made from the text that a player chose. */
export function newSeed(chosen?: string): string {
  if (chosen === undefined) return randomBytes(32).toString('hex');
  return createHash('sha256').update(chosen).digest('hex');
}
