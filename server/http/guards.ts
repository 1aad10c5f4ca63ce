import helmet from '@fastify/helmet';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Settings } from '../settings.ts';
import { isHttps, isOwnOrigin } from './addresses.ts';
import type { App, Context } from './context.ts';

/** Loose enough for a class of 60 behind one address to join, play and all reload together. */
const REQUESTS_PER_MINUTE = 1800;

/** For the routes that hash a password. It too leaves room for a class. */
export const PASSWORD_LIMIT = { rateLimit: { max: 120 } };

export async function guardPages(app: App, settings: Settings): Promise<void> {
  const self = ["'self'"];
  // Forced HTTPS would blank the page on a plain LAN address, so it needs an https PUBLIC_URL.
  await app.register(helmet, {
    hsts: isHttps(settings) && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps(settings),
    originAgentCluster: isHttps(settings),
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: self,
        baseUri: self,
        formAction: self,
        frameAncestors: self,
        objectSrc: ["'none'"],
      },
    },
  });
}

export async function guardApi(app: App, { settings, redis }: Context): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const changesSomething = request.ws || !['GET', 'HEAD'].includes(request.method);
    if (changesSomething && !isOwnOrigin(request, settings)) {
      throw new Refusal(
        'foreign_origin',
        'This request came from another site; if a proxy is in front of Gridhall, set PUBLIC_URL',
      );
    }
  });
  if (!settings.RATE_LIMIT) return;
  await app.register(rateLimit, {
    max: REQUESTS_PER_MINUTE,
    timeWindow: 60_000,
    redis,
    nameSpace: 'gridhall:limit:',
    // Play goes on while Redis is down.
    skipOnError: true,
    errorResponseBuilder: (_request, { max }) =>
      new Refusal('rate_limited', `One address may make ${max} such requests a minute`),
  });
}

/** Gives a function that counts a miss, and says whether the address has had too many to be answered. */
export function missCounter(
  app: App,
  settings: Settings,
  { kind, max, minutes }: { kind: string; max: number; minutes: number },
): (request: FastifyRequest, isMiss: boolean) => Promise<boolean> {
  if (!settings.RATE_LIMIT) return () => Promise.resolve(false);
  const count = app.createRateLimit({
    max,
    timeWindow: minutes * 60_000,
    // In Redis, all such counters would otherwise share one key.
    keyGenerator: ({ ip }) => `${kind} ${normalizeIP(ip)}`,
  });
  return async (request, isMiss) => {
    const state = await count(request, { increment: isMiss });
    return !state.isAllowed && state.isExceeded;
  };
}
