import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { overviewSchema } from '../../../shared/protocol/api/site.ts';
import { storedCupSchema } from '../../../shared/protocol/cups.ts';
import {
  matchListSchema,
  profileSchema,
  progressSchema,
  type Profile,
} from '../../../shared/protocol/api/profiles.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { listLeaderboards } from '../../../shared/ranking/leaderboards.ts';
import type { Identity } from '../../store/players/players.ts';
import { requirePlayer, viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { summaryOf } from './match-summary.ts';
import { idParams, idSchema, paging } from './schemas.ts';

const RECENT_CUPS = 5;

type ProfileRequest = FastifyRequest<{ Params: { id: string } }>;

export function profileRoutes(
  app: App,
  { store, modes, unfinishedGames, wallClock }: Context,
): void {
  const boards = new Map(listLeaderboards(modes).map((board) => [board.id, board]));

  async function requireVisible(
    request: ProfileRequest,
  ): Promise<Identity & { viewerId?: string }> {
    const { id } = request.params;
    const [identity, viewerId] = [await store.identity(id), await viewerIdOf(request, store)];
    const isHidden = (await store.hiddenFrom([id], viewerId)).length > 0;
    if (identity && !identity.banned && !isHidden) return { ...identity, viewerId };
    throw new Refusal('not_found', 'There is no such player');
  }

  async function rowsOf(playerId: string): Promise<Pick<Profile, 'bests' | 'ratings'>> {
    const rows = (await store.ownRows(playerId, [...boards.keys()])).flatMap((row) => {
      const board = boards.get(row.board);
      return board ? { ...row, board } : [];
    });
    return {
      bests: rows.filter(({ board }) => board.scoring !== 'rating'),
      ratings: rows.filter(({ board }) => board.scoring === 'rating'),
    };
  }

  app.get('/api/players/me/overview', {
    schema: {
      summary: 'Your unfinished games and your best scores',
      response: { 200: overviewSchema },
    },
    async handler(request) {
      const { id } = await requirePlayer(request, store);
      return { saved: await unfinishedGames.list(id), bests: (await rowsOf(id)).bests };
    },
  });

  app.get('/api/players/:id', {
    schema: {
      summary: "A player's bests and ratings",
      params: idParams,
      response: { 200: profileSchema },
    },
    async handler(request) {
      const { player, hasAccount, membership, createdAt } = await requireVisible(request);
      const { id } = player;
      return {
        player,
        hasAccount,
        isListed: Boolean(membership.listedIn),
        joinedAt: new Date(createdAt).toISOString(),
        matchCount: await store.countMatches(id),
        streak: await store.streak(id, wallClock.today()),
        ...(await rowsOf(id)),
      };
    },
  });

  app.get('/api/players/:id/matches', {
    schema: {
      summary: "A player's matches, newest first",
      params: idParams,
      querystring: z.object(paging),
      response: { 200: matchListSchema },
    },
    async handler(request) {
      const { player, viewerId } = await requireVisible(request);
      const matches = await store.matchesOf(player.id, request.query, {
        today: wallClock.today(),
        viewerId,
      });
      return { matches: matches.map((match) => summaryOf(match, modes)) };
    },
  });

  app.get('/api/players/:id/cups', {
    schema: {
      summary: `A player's last ${RECENT_CUPS} cups, newest first`,
      params: idParams,
      response: { 200: z.object({ cups: z.array(storedCupSchema) }) },
    },
    async handler(request) {
      const {
        player: { id },
        viewerId,
      } = await requireVisible(request);
      const found = await Promise.all(
        (await store.cupIdsOf(id, RECENT_CUPS)).map((cupId) => store.cup(cupId, viewerId)),
      );
      return { cups: found.flatMap((each) => each?.cup ?? []) };
    },
  });

  app.get('/api/players/:id/progress/:board', {
    schema: {
      summary: "A player's last 100 scores or ratings on one board, oldest first",
      params: z.object({ id: idSchema, board: z.string() }),
      response: { 200: progressSchema },
    },
    async handler(request) {
      const { id, board } = request.params;
      await requireVisible(request);
      if (!boards.has(board)) throw new Refusal('not_found', 'There is no such leaderboard');
      return store.progress(id, board);
    },
  });
}
