import * as z from 'zod/mini';
import type { Player } from '../../../shared/match/log.ts';
import { findMode } from '../../../shared/match/mode.ts';
import {
  dailiesSchema,
  dailyTableSchema,
  type Dailies,
} from '../../../shared/protocol/api/dailies.ts';
import type { LeaderboardInfo } from '../../../shared/protocol/api/leaderboards.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { listLeaderboards } from '../../../shared/ranking/leaderboards.ts';
import { openDaily, openPractice } from '../../rooms/formats/daily.ts';
import { daysOfWeek, endOfDay } from '../../time/calendar.ts';
import { requireCreator } from '../auth/creator.ts';
import { identityOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { amongMembers, requireScope } from './clubs/access.ts';
import { dateSchema, paging, roomCodeResponse } from './schemas.ts';

export function dailyRoutes(app: App, context: Context): void {
  const { settings, store, modes, wallClock, dailyCalendar } = context;
  const boardsOn = (day: string, player?: Player): LeaderboardInfo[] =>
    listLeaderboards(modes, (mode) => dailyCalendar.termsOn(day, mode)).filter(
      ({ daily, bots }) => daily && bots === (player?.bot ?? false),
    );

  function requireBegun(day: string): void {
    if (day > wallClock.today()) throw new Refusal('not_found', 'That day has not begun');
  }

  async function describe(
    board: LeaderboardInfo,
    day: string,
    playerId = '',
    clubId?: string,
  ): Promise<Dailies['challenges'][number]> {
    const { total, you } = await store.leaderboard({
      board: board.id,
      span: { day },
      limit: 0,
      offset: 0,
      playerId,
      clubId,
    });
    const first = await store.firstAttempt({ playerId, game: board.game, day });
    return { board, total, you, attempt: !first ? 'open' : first.isOver ? 'used' : 'under_way' };
  }

  app.get('/api/dailies', {
    schema: {
      summary: "Today's challenges or an earlier day's, and how you stand in them",
      querystring: z.object({ date: dateSchema, ...amongMembers }),
      response: { 200: dailiesSchema },
    },
    async handler(request) {
      const { date: day = wallClock.today() } = request.query;
      requireBegun(day);
      const player = (await identityOf(request, store))?.player;
      const clubId = await requireScope(request, context);
      return {
        date: day,
        endsAt: new Date(endOfDay(day, settings.TIME_ZONE)).toISOString(),
        streak: player ? await store.streak(player.id, day) : 0,
        challenges: await Promise.all(
          boardsOn(day, player).map((board) => describe(board, day, player?.id, clubId)),
        ),
      };
    },
  });

  app.get('/api/dailies/table', {
    schema: {
      summary:
        'The table of a day, or of its week, across all games. A declared bot is shown that of the bots',
      querystring: z.object({
        date: dateSchema,
        period: z._default(z.enum(['day', 'week']), 'day'),
        ...paging,
        ...amongMembers,
      }),
      response: { 200: dailyTableSchema },
    },
    async handler(request) {
      const { date: day = wallClock.today(), period, limit, offset } = request.query;
      const player = (await identityOf(request, store))?.player;
      const clubId = await requireScope(request, context);
      const days = period === 'week' ? daysOfWeek(day) : [day];
      const query = {
        boards: boardsOn(day, player),
        days,
        limit,
        offset,
        playerId: player?.id,
        clubId,
      };
      return { date: day, ...(await store.dailyTable(query)) };
    },
  });

  app.post('/api/dailies/:game', {
    schema: {
      summary:
        "Open your room for a game's daily challenge. The attempt begins when you start it. With `practice`, `date` may be an earlier day",
      params: z.object({ game: z.string() }),
      querystring: z.object({ date: dateSchema, practice: z._default(z.stringbool(), false) }),
      response: roomCodeResponse,
    },
    async handler(request) {
      const creator = await requireCreator(request, context);
      const board = boardsOn(wallClock.today()).find(({ game }) => game === request.params.game);
      if (!board) throw new Refusal('not_found', 'That is no game with a daily challenge');
      const { date = wallClock.today(), practice } = request.query;
      if (practice && date < wallClock.today())
        return { code: (await openPractice(context, creator, findMode(modes, board), date)).code };
      if (date !== wallClock.today())
        throw new Refusal('day_over', `Today's challenge is that of ${wallClock.today()}`);
      const { code } = await openDaily(context, creator, findMode(modes, board));
      return { code };
    },
  });
}
