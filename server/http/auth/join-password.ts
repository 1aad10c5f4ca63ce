import { createHmac, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { SIGN_IN_WINDOW_MINUTES } from '../../../shared/protocol/limits.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { App, Context } from '../context.ts';
import { missCounter } from '../guards.ts';
import { cookieValues, setLastingCookie } from './cookies.ts';

export const PASS_HEADER = 'gridhall-pass';
const PASS_COOKIE = 'gridhall_pass';
/** From one address, in each window: a slip for everyone in a class. */
const MISSES = 60;

/**
 * Holds a server to its JOIN_PASSWORD. The password buys a pass, which is the password signed with
 * the database's secret. So a pass outlasts a restart, ends when the password changes, and is no
 * way to try passwords past the limit.
 */
export class JoinPassword {
  private constructor(
    private readonly secret: string,
    private readonly password: string | undefined,
  ) {}

  static async open({ settings, store }: Context): Promise<JoinPassword> {
    return new JoinPassword(await store.readMeta('daily_secret'), settings.JOIN_PASSWORD);
  }

  /** Keyboards differ in how they spell an accent, and a phone's adds a space after a word. */
  passFor(password: string): string {
    const text = `pass for ${password.normalize('NFKC').trim()}`;
    return createHmac('sha256', this.secret).update(text).digest('base64url');
  }

  accepts(pass: string): boolean {
    if (this.password === undefined) return true;
    const [given, right] = [pass, this.passFor(this.password)].map((text) => Buffer.from(text));
    return given.length === right.length && timingSafeEqual(given, right);
  }

  admits(request: FastifyRequest): boolean {
    return this.accepts(String(request.headers[PASS_HEADER] ?? this.passInCookies(request)));
  }

  passInCookies(request: FastifyRequest): string | undefined {
    if (this.password === undefined) return undefined;
    return cookieValues(request, PASS_COOKIE).find((pass) => this.accepts(pass));
  }

  /** For a browser that is not admitted: whether it was, under an earlier password. */
  hasOldPass({ cookies }: FastifyRequest): boolean {
    return PASS_COOKIE in cookies;
  }

  requirePass(request: FastifyRequest): void {
    if (this.admits(request)) return;
    throw new Refusal(
      'private_server',
      'This server is private; POST /api/pass with its password, and send the pass as Gridhall-Pass',
    );
  }
}

/** Closes every route of `app` to those without a pass. */
export function requireJoinPassword(
  app: App,
  { settings }: Context,
  joinPassword: JoinPassword,
): void {
  app.addHook('onRequest', async (request, reply) => {
    joinPassword.requirePass(request);
    // Each visit asks for its session, which keeps the cookie from running out.
    const pass = joinPassword.passInCookies(request);
    if (pass && request.routeOptions.url?.endsWith('/api/session')) {
      setLastingCookie(reply, PASS_COOKIE, pass, settings);
    }
  });
}

export function passRoute(app: App, { settings }: Context, joinPassword: JoinPassword): void {
  const hasMissedTooOften = missCounter(app, settings, {
    kind: 'pass',
    max: MISSES,
    minutes: SIGN_IN_WINDOW_MINUTES,
  });

  app.post('/api/pass', {
    schema: {
      summary: "Trade a private server's password for the pass that its other routes ask for",
      security: [],
      body: z.object({ password: z.string() }),
      response: { 200: z.object({ pass: z.string() }) },
    },
    async handler(request, reply) {
      const pass = joinPassword.passFor(request.body.password);
      const isRight = joinPassword.accepts(pass);
      if (await hasMissedTooOften(request, !isRight)) {
        const limit = `${MISSES} wrong passwords in ${SIGN_IN_WINDOW_MINUTES} minutes`;
        throw new Refusal('too_many_attempts', `One address may try ${limit}`);
      }
      if (!isRight) throw new Refusal('wrong_join_password', "That is not this server's password");
      setLastingCookie(reply, PASS_COOKIE, pass, settings);
      return { pass };
    },
  });
}
