import type { FastifyRequest } from 'fastify';
import { cupPlanSchema, storedCupSchema, type StoredCup } from '../../../shared/protocol/cups.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { openCup } from '../../rooms/formats/cup/plan.ts';
import { requireCreator } from '../auth/creator.ts';
import { viewerIdOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { sendSpreadsheet } from '../spreadsheet.ts';
import { idParams, roomCodeResponse } from './schemas.ts';

const TEAM_NAMES = ['Suns', 'Moons', 'Leaves', 'Drops'];

export function cupRoutes(app: App, context: Context): void {
  const { store, journal, hall } = context;

  /** A room announces its table a moment before the store has it. */
  async function requireCup(request: FastifyRequest, id: string): Promise<StoredCup> {
    const viewerId = await viewerIdOf(request, store);
    await journal.catchUp();
    let found = await store.cup(id, viewerId);
    if (found && !found.cup.finished && context.cluster) {
      await (await hall.reach(found.roomCode))?.ask('flush', '');
      found = await store.cup(id, viewerId);
    }
    if (found) return found.cup;
    throw new Refusal('not_found', 'No cup that has started has that id');
  }

  app.post('/api/cups', {
    schema: {
      summary: 'Open a room with a cup set up in it, and you as its host',
      body: cupPlanSchema,
      response: roomCodeResponse,
    },
    async handler(request) {
      const { code } = await openCup(context, await requireCreator(request, context), request.body);
      return { code };
    },
  });

  app.get('/api/cups/:id', {
    schema: {
      summary: "A cup's rounds and table, from its start on",
      params: idParams,
      response: { 200: storedCupSchema },
    },
    handler: (request) => requireCup(request, request.params.id),
  });

  app.get('/api/cups/:id/results.csv', {
    schema: { summary: "A cup's table, for a spreadsheet", params: idParams },
    async handler(request, reply) {
      const cup = await requireCup(request, request.params.id);
      return sendSpreadsheet(reply, `cup-${cup.playedAt.slice(0, 10)}`, rowsOf(cup));
    },
  });
}

function rowsOf({ schedule, table, teams }: StoredCup): (string | number)[][] {
  const over = schedule.filter(({ matchId }) => matchId !== undefined);
  const rounds = over.map(({ game, mode }, index) => `Round ${index + 1}: ${game} ${mode}`);
  return [
    [
      'Place',
      'Name',
      ...(teams.length > 0 ? ['Team'] : []),
      ...rounds,
      'Total',
      ...(teams.length > 0 ? ['Team total'] : []),
    ],
    ...table.map(({ place, player, team, points, total }) => [
      place,
      player.name,
      ...(team === undefined ? [] : [TEAM_NAMES[team]]),
      ...points,
      total,
      ...teams.filter((each) => each.team === team).map((each) => each.total),
    ]),
  ];
}
