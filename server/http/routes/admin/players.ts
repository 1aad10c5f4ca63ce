import * as z from 'zod/mini';
import { playerRowSchema, resultRowSchema } from '../../../../shared/protocol/api/admin.ts';
import { RESET_LINK_HOURS } from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { nameSchema } from '../../../../shared/protocol/text.ts';
import type { Identity } from '../../../store/players/players.ts';
import { requireOtherWaysIn } from '../../auth/sign-on.ts';
import type { App, Context } from '../../context.ts';
import { idParams, idSchema, noContent } from '../schemas.ts';
import { pagingQuery, searchQuery, sliceResponse } from './access.ts';

export function adminPlayerRoutes(app: App, { store, settings }: Context): void {
  async function find(id: string): Promise<Identity> {
    const identity = await store.identity(id);
    if (identity) return identity;
    throw new Refusal('not_found', 'No player has that id');
  }

  app.get('/api/admin/players', {
    schema: {
      summary: 'The players, newest first, or those with the search in their name or as their id',
      querystring: searchQuery,
      response: sliceResponse(playerRowSchema),
    },
    handler: ({ query }) => store.listPlayers(query),
  });

  app.patch('/api/admin/players/:id', {
    schema: {
      summary: 'Rename a player, ban them or make them an admin; one of these at a time',
      params: idParams,
      body: z
        .partial(z.object({ name: nameSchema, banned: z.boolean(), admin: z.boolean() }))
        .check(
          z.refine((body) => Object.keys(body).length === 1, 'Expected name, banned or admin'),
        ),
      response: noContent,
    },
    async handler({ admin, params, body }, reply) {
      const identity = await find(params.id);
      if (body.name !== undefined) await admin.rename(identity, body.name);
      if (body.banned !== undefined) await admin.setBanned(identity, body.banned);
      if (body.admin !== undefined) await admin.setAdmin(identity, body.admin);
      return reply.status(204).send();
    },
  });

  app.post('/api/admin/players/:id/reset-link', {
    schema: {
      summary: `The path of a page that sets a player's password once, within ${RESET_LINK_HOURS} hours`,
      params: idParams,
      response: { 200: z.object({ path: z.string() }) },
    },
    async handler({ admin, params }) {
      requireOtherWaysIn(settings);
      return { path: `reset#${await admin.makeResetLink(await find(params.id))}` };
    },
  });

  app.get('/api/admin/players/:id/results', {
    schema: {
      summary: "A player's results, newest first",
      params: idParams,
      querystring: pagingQuery,
      response: sliceResponse(resultRowSchema),
    },
    handler: ({ params, query }) => store.listResults(params.id, query),
  });

  app.delete('/api/admin/results/:id', {
    schema: {
      summary: "Take a match's scores and ratings off the boards, or one player's",
      params: idParams,
      querystring: z.object({ player: z.optional(idSchema) }),
      response: noContent,
    },
    async handler({ admin, params, query }, reply) {
      const only = query.player === undefined ? undefined : await find(query.player);
      await admin.removeResult(params.id, only?.player);
      return reply.status(204).send();
    },
  });
}
