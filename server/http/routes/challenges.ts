import * as z from 'zod/mini';
import { findMode } from '../../../shared/match/mode.ts';
import { challengeSchema } from '../../../shared/protocol/api/challenges.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { openAgainstRun } from '../../rooms/formats/ghost-race.ts';
import { requireCreator } from '../auth/creator.ts';
import { viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { idSchema, roomCodeResponse } from './schemas.ts';

const runParams = z.object({ matchId: idSchema, playerId: idSchema });

export function challengeRoutes(app: App, context: Context): void {
  const { store, modes, wallClock } = context;

  app.get('/api/challenges/:matchId/:playerId', {
    schema: {
      summary: "A player's ranked run as a challenge, with everyone's first attempt at it",
      params: runParams,
      response: { 200: challengeSchema },
    },
    async handler(request) {
      const viewerId = await viewerIdOf(request, store);
      const table = await store.challengeTable(request.params, viewerId);
      const match =
        table && (await store.matchSummary(request.params.matchId, { today: wallClock.today() }));
      if (!table || !match)
        throw new Refusal('not_found', 'That player has no ranked run in that match');
      if (match.replay === 'secret')
        throw new Refusal('replay_secret', "A daily's runs are secret until its day is over");
      const { game, mode, options, replay } = match;
      const { scoring } = findMode(modes, match).rules;
      return { ...table, game, mode, options, scoring, playable: replay === 'kept' };
    },
  });

  app.post('/api/challenges/:matchId/:playerId', {
    schema: {
      summary: "Open a room in which you play that run's seed, against its ghost if it is a time",
      params: runParams,
      response: roomCodeResponse,
    },
    async handler(request) {
      const creator = await requireCreator(request, context);
      const { code } = await openAgainstRun(context, creator, request.params, ['ghost', 'seed']);
      return { code };
    },
  });
}
