import * as z from 'zod/mini';
import {
  leaderboardInfoSchema,
  leaderboardPageSchema,
  periodSchema,
} from '../../../shared/protocol/http/leaderboards.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { listLeaderboards } from '../../../shared/ranking/leaderboards.ts';
import { viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { amongMembers, requireScope } from './clubs/access.ts';
import { dateSchema, paging } from './schemas.ts';

export function leaderboardRoutes(app: App, context: Context): void {
  const { store, modes, wallClock } = context;
  const boards = listLeaderboards(modes);

  app.get('/api/leaderboards', {
    schema: {
      summary: 'List the leaderboards',
      response: { 200: z.object({ boards: z.array(leaderboardInfoSchema) }) },
    },
    handler: () => ({ boards }),
  });

  app.get('/api/leaderboards/:id', {
    schema: {
      summary:
        "One page of a leaderboard, with one row a player. A daily's takes a date, not a period",
      params: z.object({ id: z.string() }),
      querystring: z.object({
        period: z._default(periodSchema, 'all'),
        date: dateSchema,
        ...paging,
        ...amongMembers,
      }),
      response: { 200: leaderboardPageSchema },
    },
    async handler(request) {
      const { period, date: day = wallClock.today(), limit, offset } = request.query;
      const board = boards.find(({ id }) => id === request.params.id);
      if (!board) throw new Refusal('not_found', 'There is no such leaderboard');
      return store.leaderboard({
        board: board.id,
        span: board.daily ? { day } : { period, atMs: wallClock.nowMs() },
        limit,
        offset,
        playerId: await viewerIdOf(request, store),
        clubId: await requireScope(request, context),
      });
    },
  });
}
