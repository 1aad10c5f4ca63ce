import { randomInt } from 'node:crypto';
import * as z from 'zod/mini';
import { playerSchema } from '../../../shared/match/log.ts';
import { sessionSchema, type Session } from '../../../shared/protocol/api/site.ts';
import { MAX_NAMES_AT_ONCE } from '../../../shared/protocol/limits.ts';
import { nameSchema } from '../../../shared/protocol/text.ts';
import { guestName } from '../../guest-names.ts';
import { newId } from '../../random-ids.ts';
import type { Settings } from '../../settings.ts';
import { DAY_MS } from '../../time/calendar.ts';
import { hashToken, newToken } from '../../tokens.ts';
import { invitingFrom } from '../addresses.ts';
import {
  identityOf,
  refuseIfReserved,
  requireUnlisted,
  setTokenCookie,
  tokenOf,
  viewerIdOf,
} from '../auth/identity.ts';
import { requireOtherWaysIn } from '../auth/sign-on.ts';
import type { App, Context } from '../context.ts';
import { tokenResponse } from './schemas.ts';

const idListSchema = z
  .string()
  .check(
    z.regex(
      new RegExp(`^\\w+(,\\w+){0,${MAX_NAMES_AT_ONCE - 1}}$`),
      `Expected 1 to ${MAX_NAMES_AT_ONCE} ids with commas between them`,
    ),
  );

function signOnOf({ OIDC_ISSUER, OIDC_ONLY }: Settings): Session['signOn'] {
  if (OIDC_ONLY) return 'only';
  return OIDC_ISSUER ? 'on' : 'off';
}

export function playerRoutes(app: App, { settings, store, hall, wallClock }: Context): void {
  app.get('/api/session', {
    schema: {
      summary: 'Who is asking, and what this server offers',
      response: { 200: sessionSchema },
    },
    async handler(request, reply) {
      const identity = await identityOf(request, store);
      if (identity) setTokenCookie(reply, tokenOf(request), settings);
      if (identity && wallClock.nowMs() > identity.seenAt + DAY_MS) {
        // Play goes on while the database takes no writes.
        store.noteSeen(identity.player.id, wallClock.nowMs()).catch(() => undefined);
      }
      return {
        player: identity?.player ?? null,
        signedOut: !identity && tokenOf(request) !== '',
        hasAccount: identity?.hasAccount ?? false,
        hasPassword: identity?.hasPassword ?? false,
        hasSignOn: identity?.issuer === (settings.OIDC_ISSUER ?? ''),
        isAdmin: identity?.membership.isAdmin ?? false,
        banned: identity?.banned ?? false,
        hasClubs: settings.CLUBS && Object.keys(identity?.membership.roles ?? {}).length > 0,
        listedIn: identity?.membership.listedIn ?? null,
        ...invitingFrom(request, settings),
        chat: settings.CHAT,
        publicRooms: settings.PUBLIC_ROOMS,
        clubs: settings.CLUBS,
        signOn: signOnOf(settings),
        takesReports: await store.hasAdmin(),
        notice: await store.currentNotice(wallClock.nowMs()),
        about: settings.SITE_ABOUT ?? null,
      };
    },
  });

  app.post('/api/players', {
    schema: {
      summary: 'Become a guest player',
      body: z.nullish(z.object({ name: z.optional(nameSchema), bot: z.optional(z.boolean()) })),
      response: tokenResponse,
    },
    async handler({ body }, reply) {
      requireOtherWaysIn(settings);
      const token = newToken();
      const player = {
        id: newId(),
        name: body?.name ?? guestName(),
        ...(body?.bot && { bot: true as const }),
      };
      while (await store.addPlayer(player, hashToken(token), wallClock.nowMs())) {
        if (body?.name) refuseIfReserved('name_reserved');
        player.name = guestName() + String(randomInt(100));
      }
      setTokenCookie(reply, token, settings);
      return { player, token };
    },
  });

  app.get('/api/names', {
    schema: {
      summary: "Today's names of some players; a replay file has those that it was played under",
      querystring: z.object({ ids: idListSchema }),
      response: { 200: z.object({ names: z.record(z.string(), z.string()) }) },
    },
    handler: async (request) => ({
      names: await store.namesOf(request.query.ids.split(','), await viewerIdOf(request, store)),
    }),
  });

  app.patch('/api/players/me', {
    schema: {
      summary: 'Change your name',
      body: z.object({ name: nameSchema }),
      response: { 200: z.object({ player: playerSchema }) },
    },
    async handler(request) {
      const player = { ...(await requireUnlisted(request, store)).player, name: request.body.name };
      refuseIfReserved(await store.renamePlayer(player.id, player.name));
      hall.publish({ kind: 'renamed', player });
      return { player };
    },
  });
}
