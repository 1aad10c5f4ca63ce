import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Mode } from '../../../../shared/match/mode.ts';
import type { RoomSettings } from '../../../../shared/protocol/client-messages.ts';
import {
  clubSchema,
  invitationSchema,
  ownClubSchema,
  type Club,
  type Invitation,
} from '../../../../shared/protocol/api/clubs.ts';
import { isStaff } from '../../../../shared/protocol/club-roles.ts';
import { cupPlanSchema } from '../../../../shared/protocol/cups.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { bareCode } from '../../../../shared/protocol/room-code.ts';
import { titleSchema } from '../../../../shared/protocol/text.ts';
import { newClubLink, newId } from '../../../random-ids.ts';
import { openCup } from '../../../rooms/formats/cup/plan.ts';
import { requireCreator } from '../../auth/creator.ts';
import {
  requireIdentity,
  requireUnbanned,
  requireUnlisted,
  viewerIdOf,
} from '../../auth/identity.ts';
import type { App, Context } from '../../context.ts';
import { idParams, noContent, roomCodeResponse } from '../schemas.ts';
import { refusalOf, refuseIf, requireMember, requireOwner } from './access.ts';

const linkParams = z.object({ link: z.string() });
const clubResponse = { 200: z.object({ club: clubSchema }) };
const invitationResponse = { 200: z.object({ club: invitationSchema }) };

/** Any mode will do that has a seat for everyone; the host then chooses. */
function settingsForCrowd(modes: Mode[]): RoomSettings {
  const [{ game, name }] = modes.toSorted((a, b) => b.rules.seats.max - a.rules.seats.max);
  return { game, mode: name };
}

/** Its listed members are put out of their rooms, and deleted. */
export async function deleteClub({ store, hall, journal }: Context, id: string): Promise<void> {
  const members = (await store.club(id, 'owner'))?.members ?? [];
  for (const { player, listed } of members)
    if (listed) hall.publish({ kind: 'expelled', playerId: player.id });
  await journal.flush();
  await store.deleteClub(id);
}

export function clubRoutes(app: App, context: Context): void {
  const { store, hall, modes, journal, wallClock } = context;

  async function describe(
    request: FastifyRequest<{ Params: { id: string } }>,
  ): Promise<{ club: Club }> {
    const club = await store.club(request.params.id, await requireMember(request, context));
    if (!club) throw refusalOf('no_club');
    return { club };
  }

  async function invitationFor(
    request: FastifyRequest,
    link: string,
  ): Promise<{ club: Invitation }> {
    const club = await store.invitation(bareCode(link), await viewerIdOf(request, store));
    if (!club) throw refusalOf('no_club');
    return { club };
  }

  app.get('/api/clubs', {
    schema: {
      summary: 'The clubs that you are in, or have asked to join',
      response: { 200: z.object({ clubs: z.array(ownClubSchema) }) },
    },
    handler: async (request) => ({
      clubs: await store.clubsOf((await requireIdentity(request, store)).player.id),
    }),
  });

  app.post('/api/clubs', {
    schema: {
      summary: 'Make a club, with you as its owner. It takes an account',
      body: z.object({ name: titleSchema }),
      response: clubResponse,
    },
    async handler(request) {
      const { player, hasAccount } = await requireUnlisted(request, store);
      if (!hasAccount) throw refusalOf('needs_account');
      const [id, { name }] = [newId(), request.body];
      refuseIf(
        await store.addClub({ id, name, link: newClubLink() }, player.id, wallClock.nowMs()),
      );
      const club = await store.club(id, 'owner');
      if (!club) throw refusalOf('no_club');
      return { club };
    },
  });

  app.get('/api/clubs/:id', {
    schema: { summary: 'A club that you are in', params: idParams, response: clubResponse },
    handler: describe,
  });

  app.patch('/api/clubs/:id', {
    schema: {
      summary: 'Rename your club, open or close it to newcomers, or replace its link',
      params: idParams,
      body: z.partial(z.object({ name: titleSchema, open: z.boolean(), newLink: z.boolean() })),
      response: clubResponse,
    },
    async handler(request) {
      await requireOwner(request, context);
      const { name, open: isOpen, newLink } = request.body;
      await store.changeClub(request.params.id, {
        name,
        isOpen,
        link: newLink ? newClubLink() : undefined,
      });
      return describe(request);
    },
  });

  app.delete('/api/clubs/:id', {
    schema: {
      summary: 'Delete your club, with its seasons and its listed members',
      params: idParams,
      response: noContent,
    },
    async handler(request, reply) {
      await requireOwner(request, context);
      await deleteClub(context, request.params.id);
      return reply.status(204).send();
    },
  });

  app.post('/api/clubs/:id/room', {
    schema: {
      summary:
        "Open the club's room as its owner or a helper, with a cup if you give one, or find the open one",
      params: idParams,
      body: z.nullish(cupPlanSchema),
      response: roomCodeResponse,
    },
    async handler(request) {
      const [{ id: clubId }, plan] = [request.params, request.body];
      const creator = { ...(await requireCreator(request, context)), venue: { clubId } };
      if (!isStaff(await requireMember(request, context)))
        throw new Refusal('not_owner', "Only the club's owner or a helper can open its room");
      await journal.catchUp();
      const last = await store.clubRoom(clubId);
      if (last.code && last.isOpen) return { code: last.code };

      const room = await (plan
        ? openCup(context, creator, plan)
        : hall.create(creator, settingsForCrowd(modes)));
      await journal.flush(room.code);
      if (await store.setClubRoom(clubId, last.code, room.code)) return { code: room.code };
      room.close();
      const { code } = await store.clubRoom(clubId);
      if (!code) throw refusalOf('no_club');
      return { code };
    },
  });

  app.get('/api/club-links/:link', {
    schema: {
      summary: 'The club behind a link, and how you stand to it',
      params: linkParams,
      response: invitationResponse,
    },
    handler: (request) => invitationFor(request, request.params.link),
  });

  app.post('/api/club-links/:link', {
    schema: {
      summary: 'Join the club behind a link, or ask to if it has listed members',
      params: linkParams,
      response: invitationResponse,
    },
    async handler(request) {
      const { link } = request.params;
      await requireUnbanned(request, store);
      const known = await invitationFor(request, link);
      if (known.club.role) return known;
      const { player } = await requireUnlisted(request, store);
      refuseIf(await store.joinClub(bareCode(link), player.id, wallClock.nowMs()));
      return invitationFor(request, link);
    },
  });
}
