import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';

// A hash is stored as scrypt$N$r$p$salt$key, so that the cost can be raised without breaking any.

/** 32 MiB, which a Raspberry Pi can spare, and three passes to make up for it. */
export const COST = { N: 32_768, r: 8, p: 3 };
const KEY_BYTES = 32;
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;

const scryptOffThread = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

/** Keyboards differ in how they spell an accent or a full-width letter. */
function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return scryptOffThread(password.normalize('NFKC'), salt, KEY_BYTES, {
    ...cost,
    maxmem: MAX_MEMORY_BYTES,
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

export async function isRightPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  const found = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(found, Buffer.from(key, 'base64url'));
}
