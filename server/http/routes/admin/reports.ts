import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { reportRowSchema, type NewReport } from '../../../../shared/protocol/api/admin.ts';
import { MAX_OPEN_REPORTS } from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import type { ReportLine } from '../../../store/admin/reports.ts';
import { hashToken } from '../../../tokens.ts';
import { requirePlayer } from '../../auth/identity.ts';
import type { App, Context } from '../../context.ts';
import type { FindRoom } from '../../room-finder.ts';
import { idParams, idSchema, noContent } from '../schemas.ts';
import { pagingQuery, sliceResponse } from './access.ts';

const newReportSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), playerId: idSchema }),
  z.object({ kind: z.literal('chat'), code: z.string(), lineId: idSchema }),
  z.object({ kind: z.literal('run'), matchId: idSchema, playerId: idSchema }),
]) satisfies z.ZodMiniType<NewReport>;

/** The server looks it up itself, so that nobody can put words into another's mouth. */
interface Evidence {
  playerId: string;
  matchId?: string;
  lines?: ReportLine[];
}

export function reportRoute(app: App, { store, wallClock }: Context, findRoom: FindRoom): void {
  async function gather(
    request: FastifyRequest,
    report: NewReport,
    viewerId: string,
  ): Promise<Evidence | undefined> {
    switch (report.kind) {
      case 'name':
        return (await store.hiddenFrom([report.playerId], viewerId)).length > 0
          ? undefined
          : report;
      case 'run': {
        const match = await store.matchSummary(report.matchId, { today: '', viewerId });
        const hasPlayed = match?.standings.some(({ player }) => player.id === report.playerId);
        return hasPlayed && !(await store.isHiddenMatch(report.matchId, viewerId))
          ? report
          : undefined;
      }
      case 'chat': {
        const room = await findRoom(request, report.code, viewerId);
        const lines = (await room.ask('quoteChat', viewerId, report.lineId)).map(
          ({ position, player, text }) => ({ position, player_id: player.id, text }),
        );
        const reported = lines.find(({ position }) => position === 0);
        return reported && { playerId: reported.player_id, lines };
      }
    }
  }

  app.post('/api/reports', {
    schema: {
      summary: "Report a name, a chat line or a run to this server's admins",
      body: newReportSchema,
      response: noContent,
    },
    async handler(request, reply) {
      const { id: reporter_id } = await requirePlayer(request, store);
      if (!(await store.hasAdmin()))
        throw new Refusal('no_admins', 'This server has no admin to read a report');
      const { body } = request;
      const evidence = await gather(request, body, reporter_id);
      const player = evidence && (await store.identity(evidence.playerId))?.player;
      if (!player) throw new Refusal('not_found', 'There is no such player, line or run');
      const id = hashToken(body.kind === 'chat' ? body.lineId : JSON.stringify(body)).slice(0, 20);
      const report = {
        ...{ id, kind: body.kind, player_id: player.id, name: player.name, reporter_id },
        ...{ match_id: evidence.matchId ?? null, created_at: wallClock.nowMs() },
      };
      const obstacle = await store.addReport(report, evidence.lines ?? []);
      if (obstacle) throw new Refusal(obstacle, `You have ${MAX_OPEN_REPORTS} reports waiting`);
      return reply.status(204).send();
    },
  });
}

export function adminReportRoutes(app: App, { store }: Context): void {
  app.get('/api/admin/reports', {
    schema: {
      summary: 'The reports that wait, oldest first',
      querystring: pagingQuery,
      response: sliceResponse(reportRowSchema),
    },
    handler: ({ query }) => store.listReports(query),
  });

  app.delete('/api/admin/reports/:id', {
    schema: { summary: 'Close a report', params: idParams, response: noContent },
    async handler({ admin, params }, reply) {
      const playerId = await store.closeReport(params.id);
      if (playerId) await admin.record('close-report', { playerId });
      return reply.status(204).send();
    },
  });
}
