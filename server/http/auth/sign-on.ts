import { Signer } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { nameSchema } from '../../../shared/protocol/text.ts';
import { guestName } from '../../guest-names.ts';
import { newId } from '../../random-ids.ts';
import type { Settings } from '../../settings.ts';
import { hashToken, newToken } from '../../tokens.ts';
import { basePathOf, isHttps, siteUrlOf } from '../addresses.ts';
import type { App, Context } from '../context.ts';
import { PASSWORD_LIMIT } from '../guards.ts';
import { identityOf, setTokenCookie } from './identity.ts';
import { checkOwnPassword } from './password-check.ts';
import type { Checks } from './provider.ts';

const CALLBACK = '/api/sign-on/callback';
const ATTEMPT_SECONDS = 15 * 60;

/** It waits in a signed cookie, so any process can finish what another began. */
interface Attempt extends Checks {
  callback: string;
  next: string;
  visitorId?: string;
}

/** A page of this site, without the sub-path. It cannot begin with a slash, and so names no other host. */
const nextSchema = z
  .string()
  .check(z.maxLength(1000), z.regex(/^(\w[!-~]*)?$/, 'Expected a path such as r/ABCDE'));

const beginSchema = z.object({
  next: z._default(nextSchema, ''),
  password: z.optional(z.string()),
  anew: z.optional(z.boolean()),
});

/** Each attempt has a cookie of its own, so that two tabs do not spoil each other's. */
const cookieName = (state: string): string => `gridhall_sign_on_${hashToken(state).slice(0, 8)}`;

const onlyWayIn = (): Refusal =>
  new Refusal('sign_on_required', 'Single sign-on is the only way into this server');

/** Lets everyone pass, unless single sign-on is the only way in. */
export async function requireSignOn(request: FastifyRequest, context: Context): Promise<void> {
  const { settings, store } = context;
  if (settings.OIDC_ONLY && (await identityOf(request, store))?.issuer !== settings.OIDC_ISSUER)
    throw onlyWayIn();
}

/** For the routes that make a guest, or sign in by a password, a code or a link. */
export function requireOtherWaysIn({ OIDC_ONLY }: Settings): void {
  if (OIDC_ONLY) throw onlyWayIn();
}

export async function signOnRoutes(app: App, context: Context, issuer: string): Promise<void> {
  const { settings, store, wallClock, log } = context;
  // Loaded only now, so that a server without single sign-on does not hold its code.
  const { Provider } = await import('./provider.ts');
  const provider = new Provider(issuer, settings, (error) =>
    log.warn({ err: error }, 'Cannot read the settings of the provider at OIDC_ISSUER'),
  );
  const signer = new Signer(`sign-on ${await store.readMeta('daily_secret')}`);
  const base = basePathOf(settings);
  const path = base + CALLBACK;

  function attemptIn({ cookies }: FastifyRequest, state: string): Attempt | undefined {
    const { value } = signer.unsign(cookies[cookieName(state)] ?? '');
    return value ? (JSON.parse(value) as Attempt) : undefined;
  }

  async function finish(request: FastifyRequest, attempt: Attempt): Promise<string> {
    const answer = new URL(attempt.callback);
    answer.search = new URL(request.url, answer).search;
    const { subject, names } = await provider.finish(answer, attempt);
    const name = names.map((each) => nameSchema.safeParse(each).data).find(Boolean) ?? guestName();
    // Whoever began it may have signed out meanwhile.
    const isSame = (await identityOf(request, store))?.player.id === attempt.visitorId;
    const [visitorId, token] = [isSame ? attempt.visitorId : undefined, newToken()];
    const newcomer = { id: newId(), name };
    await store.signOn(
      { issuer, subject, visitorId, newcomer, tokenHash: hashToken(token) },
      wallClock.nowMs(),
    );
    return token;
  }

  /** Whom a first sign-on carries on as. An account that was left signed in is not the finder's to keep. */
  async function visitorIdOf(
    request: FastifyRequest,
    { password, anew }: z.infer<typeof beginSchema>,
  ): Promise<string | undefined> {
    const visitor = await identityOf(request, store);
    if (visitor?.membership.listedIn && !settings.OIDC_ONLY)
      throw new Refusal('listed_member', "A club's listed member cannot use single sign-on");
    if (anew) return undefined;
    if (visitor?.hasPassword && visitor.issuer !== issuer) {
      if (password === undefined)
        throw new Refusal('password_wanted', "Give this account's `password`, or set `anew`");
      await checkOwnPassword(request, context, password);
    }
    return visitor?.player.id;
  }

  app.post('/api/sign-on', {
    config: PASSWORD_LIMIT,
    schema: {
      summary: 'Begin single sign-on. Send the browser to the address; it comes back to `next`',
      body: beginSchema,
      response: { 200: z.object({ url: z.string() }) },
    },
    async handler(request, reply) {
      const callback = siteUrlOf(request, settings) + CALLBACK;
      // The browser would come back without the cookie that it gets here.
      if (new URL(request.headers.origin ?? callback).hostname !== new URL(callback).hostname)
        throw new Refusal(
          'wrong_address',
          'Single sign-on works only at the address in PUBLIC_URL',
        );
      const visitorId = await visitorIdOf(request, request.body);
      const { url, checks } = await provider.begin(callback);
      const { next } = request.body;
      const attempt: Attempt = { ...checks, callback, next, visitorId };
      reply.setCookie(cookieName(checks.state), signer.sign(JSON.stringify(attempt)), {
        ...{ httpOnly: true, sameSite: 'lax', secure: isHttps(settings) },
        ...{ path, maxAge: ATTEMPT_SECONDS },
      });
      return { url };
    },
  });

  app.get(CALLBACK, {
    config: PASSWORD_LIMIT,
    schema: {
      summary: 'Where the provider sends the browser back to',
      querystring: z.object({ state: z._default(z.string(), '') }),
      response: { 302: z.void() },
    },
    async handler(request, reply) {
      const attempt = attemptIn(request, request.query.state);
      reply.clearCookie(cookieName(request.query.state), { path });
      try {
        if (!attempt) throw new Error('This browser did not begin it, or took too long');
        setTokenCookie(reply, await finish(request, attempt), settings);
        return await reply.redirect(`${base}/${attempt.next}`);
      } catch (error) {
        // Not the whole error, which can hold the provider's tokens.
        const { message, cause, error: said } = error as Error & { error?: string };
        const detail = said ?? (cause instanceof Error ? cause.message : undefined);
        log.warn({ reason: message, detail }, 'A single sign-on failed');
        const failure = error instanceof Refusal ? error.code : 'sign_on_failed';
        const query = new URLSearchParams({ failure, next: attempt?.next ?? '' });
        return reply.redirect(`${base}/sign-on?${query}`);
      }
    },
  });
}
