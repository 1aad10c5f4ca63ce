import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { AdminActions } from '../../../admin/admin-actions.ts';
import { hashToken } from '../../../tokens.ts';
import { requireUnbanned, requireUnlisted, staleLink } from '../../auth/identity.ts';
import type { App, Context } from '../../context.ts';
import { noContent, paging } from '../schemas.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Only on the routes for admins. */
    admin: AdminActions;
    adminId: string;
  }
}

export const pagingQuery = z.object(paging);
export const searchQuery = z.object({ ...paging, search: z.optional(z.string()) });

export function sliceResponse<Row extends z.ZodMiniType>(
  row: Row,
): { 200: z.ZodMiniObject<{ rows: z.ZodMiniArray<Row>; total: z.ZodMiniInt }> } {
  return { 200: z.object({ rows: z.array(row), total: z.int() }) };
}

/** Closes every route of `app` to all but admins, before it looks at what was sent. */
export function requireAdmin(app: App, context: Context): void {
  app.decorateRequest('admin').decorateRequest('adminId');
  app.addHook('preParsing', async (request: FastifyRequest) => {
    const { player, membership } = await requireUnbanned(request, context.store);
    if (!membership.isAdmin) throw new Refusal('not_admin', "That is for this server's admins");
    request.admin = new AdminActions(context, player.id);
    request.adminId = player.id;
  });
}

export function firstAdminRoute(app: App, context: Context): void {
  const { store, wallClock } = context;

  app.post('/api/first-admin', {
    schema: {
      summary: 'Become the first admin, by the secret in the link that the server has printed',
      body: z.object({ secret: z.string() }),
      response: noContent,
    },
    async handler(request, reply) {
      const { player, hasAccount } = await requireUnlisted(request, store);
      const [link, nowMs] = [hashToken(request.body.secret), wallClock.nowMs()];
      if ((await store.playerOfLink(link, nowMs)) !== null) throw staleLink();
      if (!hasAccount) throw new Refusal('needs_account', 'Set a password first');
      if (!(await store.claimAdmin(link, player.id, nowMs))) throw staleLink();
      await new AdminActions(context, player.id).record('grant', { playerId: player.id });
      return reply.status(204).send();
    },
  });
}
