import { Readable } from 'node:stream';
import * as z from 'zod/mini';
import { dropInModes } from '../../../shared/match/names.ts';
import {
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  TRANSFER_MINUTES,
} from '../../../shared/protocol/limits.ts';
import { parseOrRefuse, Refusal } from '../../../shared/protocol/refusal.ts';
import { signInNameSchema } from '../../../shared/protocol/text.ts';
import { hashPassword } from '../../passwords.ts';
import { newSignInCode } from '../../random-ids.ts';
import { Reruns } from '../../rooms/storage/reruns.ts';
import { hashToken, newToken } from '../../tokens.ts';
import { actingForSchema } from '../auth/acting-for.ts';
import {
  clearTokenCookie,
  hashCode,
  identityOf,
  refuseIfReserved,
  requireIdentity,
  requireUnlisted,
  setTokenCookie,
  staleLink,
  tokenOf,
} from '../auth/identity.ts';
import { checkOwnPassword, checkPassword, wrongPassword } from '../auth/password-check.ts';
import { requireOtherWaysIn } from '../auth/sign-on.ts';
import type { App, Context } from '../context.ts';
import { PASSWORD_LIMIT } from '../guards.ts';
import type { SocketSessions } from '../socket/sessions.ts';
import { deleteClub } from './clubs/clubs.ts';
import { exportOf } from './data-export.ts';
import { askerOf } from '../route-costs.ts';
import { noContent, tokenResponse } from './schemas.ts';

const lengthRule = `Expected ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`;
const newPasswordSchema = z
  .string()
  .check(
    z.minLength(MIN_PASSWORD_LENGTH, lengthRule),
    z.maxLength(MAX_PASSWORD_LENGTH, lengthRule),
  );

const passwordBodySchema = z.object({ name: signInNameSchema, password: z.string() });
type PasswordBody = z.infer<typeof passwordBodySchema>;

export function accountRoutes(app: App, context: Context, sessions: SocketSessions): void {
  const { settings, store, modes, hall, journal, wallClock } = context;
  // Apart from the rooms' own, so that no room waits behind an export.
  const reruns = new Reruns(modes);

  async function signInByPassword(
    { name, password }: PasswordBody,
    tokenHash: string,
  ): Promise<string> {
    const attempt = await checkPassword(
      store,
      await store.countAttempt(name, wallClock.nowMs()),
      password,
    );
    if (await store.signIn(attempt, tokenHash, wallClock.nowMs())) return attempt.playerId;
    throw wrongPassword();
  }

  async function signInByCode(code: string, tokenHash: string): Promise<string> {
    const attempt = { codeHash: hashCode(code), tokenHash, takesPersonalCodes: settings.CLUBS };
    const playerId = await store.signInByCode(attempt, wallClock.nowMs());
    if (playerId) return playerId;
    throw new Refusal('wrong_code', 'That code is mistyped, replaced, used or out of date');
  }

  app.post('/api/players/me/transfer', {
    schema: {
      summary: `A code that signs one more device in as you, within ${TRANSFER_MINUTES} minutes`,
      response: { 200: z.object({ code: z.string(), expiresAt: z.iso.datetime() }) },
    },
    async handler(request) {
      const { player } = await requireUnlisted(request, store);
      const [code, untilMs] = [newSignInCode(), wallClock.nowMs() + TRANSFER_MINUTES * 60_000];
      await store.setTransferCode(player.id, hashCode(code), untilMs);
      return { code, expiresAt: new Date(untilMs).toISOString() };
    },
  });

  app.put('/api/players/me/password', {
    config: PASSWORD_LIMIT,
    schema: {
      summary:
        'Set a password, which makes your name yours alone. A change signs other devices out',
      body: z.object({ password: newPasswordSchema, current: z.optional(z.string()) }),
      response: noContent,
    },
    async handler(request, reply) {
      const identity = await requireUnlisted(request, store);
      const { id } = identity.player;
      if (identity.hasPassword) await checkOwnPassword(request, context, request.body.current);
      const hash = await hashPassword(request.body.password);
      refuseIfReserved(await store.setPassword(id, hash, hashToken(tokenOf(request))));
      return reply.status(204).send();
    },
  });

  app.post('/api/password-reset', {
    config: PASSWORD_LIMIT,
    schema: {
      summary: "Use an admin's reset link: without a password, only to learn whose it is",
      body: z.object({ secret: z.string(), password: z.optional(newPasswordSchema) }),
      response: { 200: z.partial(tokenResponse[200], { token: true }) },
    },
    async handler({ body }, reply) {
      requireOtherWaysIn(settings);
      const link = hashToken(body.secret);
      const owner = await store.identity((await store.playerOfLink(link, wallClock.nowMs())) ?? '');
      if (!owner) throw staleLink();
      if (body.password === undefined) return { player: owner.player };
      const token = newToken();
      const hashes = { link, password: await hashPassword(body.password), token: hashToken(token) };
      const obstacle = await store.resetPasswordByLink(hashes, wallClock.nowMs());
      if (obstacle === 'stale_link') throw staleLink();
      refuseIfReserved(obstacle);
      setTokenCookie(reply, token, settings);
      return { player: owner.player, token };
    },
  });

  app.post('/api/session', {
    config: PASSWORD_LIMIT,
    schema: {
      summary: 'Sign in with a name and its password, or with a personal or transfer code',
      body: z.partial(z.object({ ...passwordBodySchema.shape, code: z.string() })),
      response: tokenResponse,
    },
    async handler(request, reply) {
      requireOtherWaysIn(settings);
      const { body } = request;
      // The cookie is about to be replaced, so it must be that of the player whom the page names.
      await identityOf(request, store);
      const token = newToken();
      const playerId = await (body.code === undefined
        ? signInByPassword(
            parseOrRefuse(passwordBodySchema, body, body.name ? 'bad_password' : 'bad_name'),
            hashToken(token),
          )
        : signInByCode(body.code, hashToken(token)));
      const identity = await store.identity(playerId);
      if (!identity) throw wrongPassword();
      setTokenCookie(reply, token, settings);
      return { player: identity.player, token };
    },
  });

  app.delete('/api/session', {
    schema: {
      summary: 'Sign out, which revokes your token and closes its sockets',
      response: noContent,
    },
    async handler(request, reply) {
      await requireIdentity(request, store);
      const tokenHash = hashToken(tokenOf(request));
      await store.revokeToken(tokenHash);
      sessions.revoke(tokenHash);
      clearTokenCookie(reply, settings);
      return reply.status(204).send();
    },
  });

  app.get('/api/players/me/export', {
    schema: {
      summary: 'All your data as one JSON file, replays included',
      querystring: actingForSchema,
    },
    async handler(request, reply) {
      const identity = await requireIdentity(request, store);
      await journal.flush();
      const pieces = exportOf(
        { store, modes, reruns, asker: askerOf(request, settings) },
        identity,
        wallClock.today(),
      );
      return reply
        .type('application/json')
        .header('content-disposition', 'attachment; filename="gridhall-export.json"')
        .send(Readable.from(pieces, { objectMode: false }));
    },
  });

  app.delete('/api/players/me', {
    config: PASSWORD_LIMIT,
    schema: {
      summary:
        'Delete yourself, all your data and the clubs that you own. An account needs its password',
      body: z.nullish(z.object({ password: z.optional(z.string()) })),
      response: noContent,
    },
    async handler(request, reply) {
      const { player, hasPassword, membership } = await requireIdentity(request, store);
      if (hasPassword) await checkOwnPassword(request, context, request.body?.password);
      for (const [clubId, role] of Object.entries(membership.roles))
        if (role === 'owner') await deleteClub(context, clubId);
      hall.publish({ kind: 'expelled', playerId: player.id });
      await journal.flush();
      await store.deletePlayer(player.id, dropInModes(modes));
      clearTokenCookie(reply, settings);
      return reply.status(204).send();
    },
  });
}
