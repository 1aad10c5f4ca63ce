import { DateTime } from 'luxon';
import * as z from 'zod/mini';
import { botBoardId } from '../../shared/match/boards.ts';
import type { Game } from '../../shared/match/game.ts';
import { boardInfoSchema, boardPageSchema, periodSchema } from '../../shared/protocol/api.ts';
import type { BoardInfo, Period } from '../../shared/protocol/boards.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { wholeNumber } from '../typed-text.ts';
import type { App, Context } from './context.ts';
import { playerOf } from './identity.ts';

const MAX_PAGE_ROWS = 100;

export function listBoards(games: Game[]): BoardInfo[] {
  const boards = games.flatMap(({ id: game, mode, scoring, boards }) =>
    boards.map(({ id, options }) => ({ id, game, mode, options, scoring, bots: false })),
  );
  return [
    ...boards,
    ...boards.map((board) => ({ ...board, id: botBoardId(board.id), bots: true })),
  ];
}

/** Periods are worked out from dates when asked for, so nothing has to run at midnight. */
function startOf(period: Period, now: Date, zone: string): number {
  return period === 'all' ? 0 : DateTime.fromJSDate(now, { zone }).startOf(period).toMillis();
}

export function boardRoutes(app: App, { settings, store, hall }: Context): void {
  const boards = listBoards(hall.services.games);

  app.get('/api/leaderboards', {
    schema: {
      summary: 'List the leaderboards',
      response: { 200: z.object({ boards: z.array(boardInfoSchema) }) },
    },
    handler: () => ({ boards }),
  });

  app.get('/api/leaderboards/:id', {
    schema: {
      summary: 'One page of a leaderboard, with one best row a player',
      params: z.object({ id: z.string() }),
      querystring: z.object({
        period: z._default(periodSchema, 'all'),
        limit: z._default(wholeNumber(0, MAX_PAGE_ROWS), 50),
        offset: z._default(wholeNumber(0, 1_000_000_000), 0),
      }),
      response: { 200: boardPageSchema },
    },
    async handler(request) {
      const { period, limit, offset } = request.query;
      const board = boards.find(({ id }) => id === request.params.id);
      if (!board) throw new Refusal('not_found', 'There is no such leaderboard');
      return store.leaderboard({
        board: board.id,
        best: board.scoring === 'time' ? 'lowest' : 'highest',
        since: startOf(period, hall.services.date(), settings.TIME_ZONE),
        limit,
        offset,
        playerId: (await playerOf(request, store))?.id,
      });
    },
  });

  app.get('/api/matches/:id/replay', {
    schema: {
      summary: 'The replay file of a match that is over',
      params: z.object({ id: z.string() }),
    },
    async handler({ params: { id } }, reply) {
      const replay = /^\w+$/.test(id) ? await store.replay(id) : undefined;
      if (!replay) throw new Refusal('not_found', 'No finished match has that id');
      return reply.type('application/json').send(replay);
    },
  });
}
