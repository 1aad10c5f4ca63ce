import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Player } from '../../shared/match/log.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { basePathOf, isHttps } from './addresses.ts';

const COOKIE = 'gridhall_token';
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only hashes are stored, so a copy of the database signs nobody in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function tokenOf({ headers, cookies }: FastifyRequest): string | undefined {
  return /^Bearer\b(.*)/i.exec(headers.authorization ?? '')?.[1].trim() ?? cookies[COOKIE];
}

export function setTokenCookie(reply: FastifyReply, token: string, settings: Settings): void {
  reply.setCookie(COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: isHttps(settings),
    path: basePathOf(settings) || '/',
    maxAge: COOKIE_SECONDS,
  });
}

export async function playerOf(request: FastifyRequest, store: Store): Promise<Player | undefined> {
  const token = tokenOf(request);
  return token ? store.playerByToken(hashToken(token)) : undefined;
}

export async function requirePlayer(request: FastifyRequest, store: Store): Promise<Player> {
  const player = await playerOf(request, store);
  if (player) return player;
  throw new Refusal('unauthorized', 'Send a valid token; POST /api/players makes one');
}
