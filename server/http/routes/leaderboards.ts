import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { bestSchema, hallSchema, latelySchema } from '../../../shared/protocol/api/hall.ts';
import {
  leaderboardInfoSchema,
  leaderboardPageSchema,
  periodSchema,
  type LeaderboardInfo,
} from '../../../shared/protocol/api/leaderboards.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { listLeaderboards } from '../../../shared/ranking/leaderboards.ts';
import type { HallQuery } from '../../store/leaderboards/hall.ts';
import { viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { amongMembers, requireScope } from './clubs/access.ts';
import { dateSchema, paging } from './schemas.ts';

export function leaderboardRoutes(app: App, context: Context): void {
  const { store, modes, wallClock, dailyCalendar } = context;
  const boards = listLeaderboards(modes);
  const allTime = boards.filter(({ daily }) => !daily);
  const ofScores = allTime.filter(({ scoring }) => scoring !== 'rating');
  const querystring = z.object(amongMembers);

  async function queryOf(
    request: FastifyRequest<{ Querystring: { club?: string } }>,
    wanted: LeaderboardInfo[],
  ): Promise<HallQuery> {
    return {
      boards: wanted,
      viewerId: await viewerIdOf(request, store),
      clubId: await requireScope(request, context),
    };
  }

  app.get('/api/hall', {
    schema: {
      summary: 'The overall table, and the record and your best on each main leaderboard',
      querystring,
      response: { 200: hallSchema },
    },
    handler: async (request) => store.hall(await queryOf(request, allTime)),
  });

  app.get('/api/lately', {
    schema: {
      summary: 'Who has beaten your bests, and the latest records, golds and cup winners',
      querystring,
      response: { 200: latelySchema },
    },
    handler: async (request) => ({
      lately: await store.lately(
        await queryOf(
          request,
          ofScores.filter(({ bots }) => !bots),
        ),
      ),
    }),
  });

  app.get('/api/records', {
    schema: {
      summary: 'The first row of each leaderboard of scores that has one',
      querystring,
      response: { 200: z.object({ records: z.array(bestSchema) }) },
    },
    async handler(request) {
      const ids = ofScores.map(({ id }) => id);
      const records = await store.records(ids, await requireScope(request, context));
      return { records: records.sort((a, b) => ids.indexOf(a.board) - ids.indexOf(b.board)) };
    },
  });

  app.get('/api/leaderboards', {
    schema: {
      summary: "List the leaderboards, with today's options for the dailies",
      response: { 200: z.object({ boards: z.array(leaderboardInfoSchema) }) },
    },
    handler: () => ({
      boards: listLeaderboards(modes, (mode) => dailyCalendar.termsOn(wallClock.today(), mode)),
    }),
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
