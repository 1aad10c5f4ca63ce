import type { FastifyReply } from 'fastify';
import type { Settings } from '../../settings.ts';
import { basePathOf, isHttps } from '../addresses.ts';

/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const pathOf = (settings: Settings): string => basePathOf(settings) || '/';

export function setLastingCookie(
  reply: FastifyReply,
  name: string,
  value: string,
  settings: Settings,
): void {
  reply.setCookie(name, value, {
    httpOnly: true,
    sameSite: 'lax',
    secure: isHttps(settings),
    path: pathOf(settings),
    maxAge: COOKIE_SECONDS,
  });
}

export function clearCookie(reply: FastifyReply, name: string, settings: Settings): void {
  reply.clearCookie(name, { path: pathOf(settings) });
}
