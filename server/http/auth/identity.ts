import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Player } from '../../../shared/match/log.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { bareCode } from '../../../shared/protocol/room-code.ts';
import type { Settings } from '../../settings.ts';
import type { Identity, NameObstacle } from '../../store/players/players.ts';
import type { Store } from '../../store/store.ts';
import { hashToken } from '../../tokens.ts';
import { namedPlayerId, requireNamedPlayer } from './acting-for.ts';
import { clearCookie, cookieValues, setLastingCookie } from './cookies.ts';

const COOKIE = 'gridhall_token';

/** Of a personal code or a transfer code, however it was typed. */
export function hashCode(typed: string): string {
  return hashToken(bareCode(typed));
}

const chosenTokens = new WeakMap<FastifyRequest, string>();

function tokensOffered(request: FastifyRequest): string[] {
  const bearer = /^Bearer\b(.*)/i.exec(request.headers.authorization ?? '')?.[1].trim() ?? '';
  return [...new Set([bearer, ...cookieValues(request, COOKIE)])].filter(Boolean);
}

/**
 * A sign-in proxy adds a bearer token of its own, and a server on another port its cookie. Where
 * there are several, the first that this server knows counts, or else the last.
 */
export async function chooseToken(request: FastifyRequest, store: Store): Promise<void> {
  const tokens = tokensOffered(request);
  for (const token of tokens) {
    chosenTokens.set(request, token);
    if (token === tokens.at(-1)) return;
    // While the database is down, a socket may still be let in by its last cookie.
    if (await store.identityByToken(hashToken(token)).catch(() => undefined)) return;
  }
}

export function tokenOf(request: FastifyRequest): string {
  return chosenTokens.get(request) ?? tokensOffered(request).at(0) ?? '';
}

export function setTokenCookie(reply: FastifyReply, token: string, settings: Settings): void {
  setLastingCookie(reply, COOKIE, token, settings);
}

export function clearTokenCookie(reply: FastifyReply, settings: Settings): void {
  clearCookie(reply, COOKIE, settings);
}

export async function identityOf(
  request: FastifyRequest,
  store: Store,
): Promise<Identity | undefined> {
  const token = tokenOf(request);
  if (!token) return undefined;
  const identity = await store.identityByToken(hashToken(token));
  requireNamedPlayer(request, identity?.player);
  return identity;
}

export const unauthorized = (): Refusal =>
  new Refusal('unauthorized', 'Send a valid token; POST /api/players makes one');

export const banned = (): Refusal => new Refusal('banned', 'You are banned from this server');

export const staleLink = (): Refusal =>
  new Refusal('stale_link', 'That link is cut short, used or out of date');

/** Lets a banned player through, for what concerns only their own data. */
export async function requireIdentity(request: FastifyRequest, store: Store): Promise<Identity> {
  const identity = await identityOf(request, store);
  if (identity) return identity;
  if (namedPlayerId(request) === undefined) throw unauthorized();
  throw new Refusal('no_cookie', 'This request names a player, but has no cookie or token');
}

export async function requireUnbanned(request: FastifyRequest, store: Store): Promise<Identity> {
  const identity = await requireIdentity(request, store);
  if (identity.banned) throw banned();
  return identity;
}

export async function requirePlayer(request: FastifyRequest, store: Store): Promise<Player> {
  return (await requireUnbanned(request, store)).player;
}

/** A club's owner can act as its listed members, so those can do nothing that would reach beyond it. */
export async function requireUnlisted(request: FastifyRequest, store: Store): Promise<Identity> {
  const identity = await requireUnbanned(request, store);
  if (!identity.membership.listedIn) return identity;
  throw new Refusal('listed_member', "A club's listed member cannot do that");
}

/** Who is looking, for what a club keeps to itself. */
export async function viewerIdOf(
  request: FastifyRequest,
  store: Store,
): Promise<string | undefined> {
  return (await identityOf(request, store))?.player.id;
}

export function refuseIfReserved(obstacle: NameObstacle): void {
  if (obstacle)
    throw new Refusal(obstacle, 'name: An account has that name; choose another, or sign in');
}
