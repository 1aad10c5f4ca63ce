import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { matchSummarySchema, type MatchSummary } from '../../../shared/protocol/api/matches.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { openAgainstRun } from '../../rooms/formats/ghost-race.ts';
import { requireCreator } from '../auth/creator.ts';
import { viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { askerOf } from '../route-costs.ts';
import { summaryOf } from './match-summary.ts';
import { inPieces } from './long-text.ts';
import { idParams, idSchema, roomCodeResponse } from './schemas.ts';

export function matchRoutes(app: App, context: Context): void {
  const { store, modes, wallClock, settings } = context;

  async function requireMatch(request: FastifyRequest, id: string): Promise<MatchSummary> {
    const viewerId = await viewerIdOf(request, store);
    const match = await store.matchSummary(id, { today: wallClock.today(), viewerId });
    if (match && !(await store.isHiddenMatch(id, viewerId))) return summaryOf(match, modes);
    throw new Refusal('not_found', 'No finished match has that id');
  }

  app.get('/api/matches/:id', {
    schema: {
      summary: 'The standings of a match that is over, and how it moved the ratings',
      params: idParams,
      response: { 200: matchSummarySchema },
    },
    handler: (request) => requireMatch(request, request.params.id),
  });

  app.get('/api/matches/:id/replay', {
    schema: { summary: 'The replay file of a match that is over', params: idParams },
    async handler(request, reply) {
      const { id, replay } = await requireMatch(request, request.params.id);
      if (replay === 'secret') {
        throw new Refusal('replay_secret', "A daily's replays are secret until its day is over");
      }
      if (replay === 'expired')
        throw new Refusal('replay_expired', 'The replay of that match has expired');
      const pieces = inPieces(
        (...piece) => store.replayPiece(id, ...piece),
        askerOf(request, settings),
      );
      return reply.type('application/json').send(Readable.from(pieces, { objectMode: false }));
    },
  });

  app.post('/api/ghosts', {
    schema: {
      summary: "Open a room in which you race a player's ranked run, on its own seed",
      body: z.object({ matchId: idSchema, playerId: idSchema }),
      response: roomCodeResponse,
    },
    async handler(request) {
      const creator = await requireCreator(request, context);
      const { code } = await openAgainstRun(context, creator, request.body);
      return { code };
    },
  });
}
