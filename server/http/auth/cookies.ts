import { createHmac } from 'node:crypto';
import cookie from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../../settings.ts';
import { basePathOf, isHttps } from '../addresses.ts';
import type { App, Context } from '../context.ts';

// A browser shares cookies between the ports of one host. So each cookie is set twice: under its
// plain name, which scripts know, and under one that no other server overwrites.

declare module 'fastify' {
  interface FastifyInstance {
    cookieSuffix: string;
  }
}

/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const pathOf = (settings: Settings): string => basePathOf(settings) || '/';

function namesOf({ server }: FastifyRequest | FastifyReply, name: string): string[] {
  return [name, `${name}_${server.cookieSuffix}`];
}

/** The suffix comes from the database, so that the processes of a cluster agree on it. */
export async function useCookies(app: App, { store }: Context): Promise<void> {
  const hmac = createHmac('sha256', await store.readMeta('daily_secret'));
  app.decorate('cookieSuffix', hmac.update('cookie names').digest('hex').slice(0, 8));
  await app.register(cookie);
}

/** The first may be another server's. */
export function cookieValues(request: FastifyRequest, name: string): string[] {
  return namesOf(request, name).flatMap((each) => request.cookies[each] ?? []);
}

export function setLastingCookie(
  reply: FastifyReply,
  name: string,
  value: string,
  settings: Settings,
): void {
  for (const each of namesOf(reply, name)) {
    reply.setCookie(each, value, {
      httpOnly: true,
      sameSite: 'lax',
      secure: isHttps(settings),
      path: pathOf(settings),
      maxAge: COOKIE_SECONDS,
    });
  }
}

export function clearCookie(reply: FastifyReply, name: string, settings: Settings): void {
  for (const each of namesOf(reply, name)) reply.clearCookie(each, { path: pathOf(settings) });
}
