import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { intBetween } from '../../../../shared/match/options.ts';
import { seasonSchema, type Season } from '../../../../shared/protocol/api/clubs.ts';
import { MAX_SEASON_CUPS } from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { titleSchema } from '../../../../shared/protocol/text.ts';
import { dayAt } from '../../../time/calendar.ts';
import { wholeNumber } from '../../../typed-text.ts';
import type { App, Context } from '../../context.ts';
import { sendSpreadsheet } from '../../spreadsheet.ts';
import { idParams, idSchema, noContent } from '../schemas.ts';
import { requireMember, requireOwner } from './access.ts';

const numberSchema = wholeNumber(1, 1_000_000);
const whichSeason = z.object({ number: z.optional(numberSchema) });

const noSeason = (): Refusal => new Refusal('not_found', 'The club has no such season');

export function seasonRoutes(app: App, context: Context): void {
  const { store, journal, settings } = context;

  async function requireSeason(
    request: FastifyRequest<{ Params: { id: string } }>,
    number?: number,
  ): Promise<Season> {
    await requireMember(request, context);
    // A room announces the end of its cup a moment before the store has it.
    await journal.catchUp();
    const season = await store.season(request.params.id, number);
    if (!season) throw noSeason();
    return season;
  }

  /** A cup that is struck out has no column. */
  function rowsOf({ cups, table }: Season): (string | number)[][] {
    const columns = [...cups.keys()].filter((cup) => !cups[cup].struck);
    const dayOf = (cup: number): string =>
      dayAt(Date.parse(cups[cup].playedAt), settings.TIME_ZONE);
    return [
      ['Place', 'Name', ...columns.map((cup) => `Cup ${cup + 1} (${dayOf(cup)})`), 'Total'],
      ...table.map(({ place, player, points, total }) => [
        place,
        player.name,
        ...columns.map((cup) => points[cup] ?? ''),
        total,
      ]),
    ];
  }

  app.get('/api/clubs/:id/season', {
    schema: {
      summary: "The table of a club's current season, or of an earlier one",
      params: idParams,
      querystring: whichSeason,
      response: { 200: seasonSchema },
    },
    handler: (request) => requireSeason(request, request.query.number),
  });

  app.get('/api/clubs/:id/season.csv', {
    schema: {
      summary: "A season's table, for a spreadsheet",
      params: idParams,
      querystring: whichSeason,
    },
    async handler(request, reply) {
      const season = await requireSeason(request, request.query.number);
      return sendSpreadsheet(reply, `season-${season.number}`, rowsOf(season));
    },
  });

  app.post('/api/clubs/:id/seasons', {
    schema: {
      summary: 'Start a new season, unless the current one has no cup yet',
      params: idParams,
      response: { 200: seasonSchema },
    },
    async handler(request) {
      await requireOwner(request, context);
      await journal.catchUp();
      return requireSeason(request, await store.startSeason(request.params.id));
    },
  });

  app.patch('/api/clubs/:id/seasons/:number', {
    schema: {
      summary: "Name a season, or set how many of a member's cups count in it",
      params: z.object({ id: idSchema, number: numberSchema }),
      body: z.partial(
        z.object({ name: z.nullable(titleSchema), best: intBetween(1, MAX_SEASON_CUPS) }),
      ),
      response: noContent,
    },
    async handler(request, reply) {
      await requireOwner(request, context);
      const { id, number } = request.params;
      if (!(await store.changeSeason(id, { number, ...request.body }))) throw noSeason();
      return reply.status(204).send();
    },
  });

  app.patch('/api/clubs/:id/cups/:cupId', {
    schema: {
      summary: 'Strike a cup out of its season, or let it count again',
      params: z.object({ id: idSchema, cupId: idSchema }),
      body: z.object({ struck: z.boolean() }),
      response: noContent,
    },
    async handler(request, reply) {
      await requireOwner(request, context);
      const { id, cupId } = request.params;
      if (!(await store.strikeCup(id, cupId, request.body.struck)))
        throw new Refusal('not_found', 'No season of the club has that cup');
      return reply.status(204).send();
    },
  });
}
