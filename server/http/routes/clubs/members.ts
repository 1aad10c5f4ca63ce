import * as z from 'zod/mini';
import { playerSchema } from '../../../../shared/match/log.ts';
import { codeSlipSchema, type ClubMember } from '../../../../shared/protocol/api/clubs.ts';
import { MAX_CLUB_MEMBERS } from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { nameSchema } from '../../../../shared/protocol/text.ts';
import { explainRosterError, readRoster, RosterError } from '../../../../shared/rosters/read.ts';
import { newId, newSignInCode } from '../../../random-ids.ts';
import { hashCode, requireIdentity } from '../../auth/identity.ts';
import type { App, Context } from '../../context.ts';
import { addressOf } from '../../route-costs.ts';
import { idParams, idSchema, noContent } from '../schemas.ts';
import { refusalOf, refuseIf, requireOwner } from './access.ts';

const BYTES_PER_MEMBER = 700;

const memberParams = z.object({ id: idSchema, playerId: idSchema });
const slipsShape = { members: z.array(codeSlipSchema) };

function namesIn(text: string): string[] {
  try {
    return readRoster(text);
  } catch (error) {
    throw error instanceof RosterError
      ? new Refusal('bad_roster', explainRosterError(error))
      : error;
  }
}

export function memberRoutes(app: App, context: Context): void {
  const { store, hall, journal, quotas, settings, wallClock } = context;

  async function membersOf(clubId: string): Promise<ClubMember[]> {
    return (await store.club(clubId, 'owner'))?.members ?? [];
  }

  app.post('/api/clubs/:id/roster', {
    schema: {
      summary:
        'Add listed members from pasted names. Their codes are given this once; `known` were there already',
      params: idParams,
      body: z.object({ text: z.string() }),
      response: { 200: z.object({ ...slipsShape, known: z.array(playerSchema.shape.name) }) },
    },
    async handler(request) {
      await requireOwner(request, context);
      const slips = namesIn(request.body.text).map((name) => ({
        player: { id: newId(), name },
        code: newSignInCode(),
      }));
      quotas
        .ofPlayer(request.params.id, addressOf(request, settings))
        .spendStorage(slips.length * BYTES_PER_MEMBER);
      const people = slips.map(({ player, code }) => ({ player, codeHash: hashCode(code) }));
      const added = await store.listMembers(request.params.id, people, wallClock.nowMs());
      if (!Array.isArray(added)) throw refusalOf(added ?? 'no_club');
      return {
        members: slips.filter(({ player }) => added.includes(player.id)),
        known: slips.flatMap(({ player }) => (added.includes(player.id) ? [] : player.name)),
      };
    },
  });

  app.post('/api/clubs/:id/codes', {
    schema: {
      summary: "Replace some listed members' codes, which signs their devices out",
      params: idParams,
      body: z.object({ playerIds: z.array(idSchema).check(z.maxLength(MAX_CLUB_MEMBERS)) }),
      response: { 200: z.object(slipsShape) },
    },
    async handler(request) {
      await requireOwner(request, context);
      const members = await membersOf(request.params.id);
      const slips = [...new Set(request.body.playerIds)].map((id) => {
        const member = members.find(({ player, listed }) => listed && player.id === id);
        if (!member)
          throw new Refusal('not_found', "Only the club's own listed members have codes");
        return { player: member.player, code: newSignInCode() };
      });
      const codes = slips.map(({ player, code }) => ({
        playerId: player.id,
        codeHash: hashCode(code),
      }));
      refuseIf(await store.replaceCodes(request.params.id, codes));
      return { members: slips };
    },
  });

  app.patch('/api/clubs/:id/members/:playerId', {
    schema: {
      summary:
        'Give a role, which approves an applicant or hands the club on; or rename a listed member',
      params: memberParams,
      body: z.union([
        z.object({ role: z.enum(['owner', 'helper', 'member']) }),
        z.object({ name: nameSchema }),
      ]),
      response: noContent,
    },
    async handler(request, reply) {
      await requireOwner(request, context);
      const { params, body } = request;
      const key = { club_id: params.id, player_id: params.playerId };
      refuseIf(
        await ('role' in body ? store.setRole(key, body.role) : store.renameListed(key, body.name)),
      );
      return reply.status(204).send();
    },
  });

  app.delete('/api/clubs/:id/members/:playerId', {
    schema: {
      summary:
        'Leave a club, or as its owner remove someone. A listed member is deleted with all their data',
      params: memberParams,
      response: noContent,
    },
    async handler(request, reply) {
      const { id, playerId } = request.params;
      const { player, membership } = await requireIdentity(request, store);
      if (player.id !== playerId || membership.listedIn) await requireOwner(request, context);
      const member = (await membersOf(id)).find((each) => each.player.id === playerId);
      if (!member) throw refusalOf('not_found');
      if (member.role === 'owner') throw refusalOf('is_owner');
      if (member.listed) {
        hall.publish({ kind: 'expelled', playerId });
        await journal.flush();
        await store.deletePlayer(playerId, []);
      } else {
        await store.removeMember({ club_id: id, player_id: playerId });
      }
      return reply.status(204).send();
    },
  });
}
