import type { FastifyRequest } from 'fastify';
import { join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { version } from '../../../../package.json';
import {
  actionRowSchema,
  arrivalSchema,
  statusSchema,
  type Arrival,
  type Status,
} from '../../../../shared/protocol/api/admin.ts';
import { chatSchema } from '../../../../shared/protocol/text.ts';
import { wholeNumber } from '../../../typed-text.ts';
import type { App, Context } from '../../context.ts';
import { noContent } from '../schemas.ts';
import { pagingQuery, sliceResponse } from './access.ts';

const MAX_NOTICE_MINUTES = 7 * 24 * 60;

function backupStatus({ backups, settings }: Context): Status['backups'] {
  const otherwise = settings.DATABASE_URL ? 'postgres' : 'off';
  return {
    folder: resolve(settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups')),
    state: backups ? 'on' : otherwise,
    lastAt: backups?.lastAt?.toISOString() ?? null,
    nextAt: backups?.nextAt?.toISOString() ?? null,
    failure: backups?.failure ?? null,
  };
}

function forwardingOf({ headers, ips = [] }: FastifyRequest): Arrival['forwarding'] {
  if (headers['x-forwarded-for'] === undefined) return 'none';
  return ips.length > 1 ? 'trusted' : 'untrusted';
}

const plainAddress = (address = ''): string => address.replace(/^::ffff:/, '');

export function adminSiteRoutes(app: App, context: Context): void {
  const { store, hall, settings, wallClock } = context;

  app.get('/api/admin/status', {
    schema: { summary: 'How the server is doing', response: { 200: statusSchema } },
    async handler() {
      const { loads } = hall;
      return {
        version,
        players: loads.reduce((sum, { players }) => sum + players, 0),
        rooms: loads.reduce((sum, { rooms }) => sum + rooms, 0),
        latenessMs: Math.max(...loads.map(({ latenessMs }) => latenessMs)),
        databaseBytes: await store.databaseBytes(),
        reports: (await store.listReports({ limit: 0, offset: 0 })).total,
        backups: backupStatus(context),
      };
    },
  });

  app.get('/api/admin/arrival', {
    schema: {
      summary: 'How this request looked when it reached the server, for the set-up check',
      response: { 200: arrivalSchema },
    },
    handler: (request) => ({
      publicUrl: settings.PUBLIC_URL ?? null,
      peer: plainAddress(request.socket.remoteAddress),
      address: plainAddress(request.ip),
      forwarding: forwardingOf(request),
    }),
  });

  app.put('/api/admin/notice', {
    schema: {
      summary: 'Post a notice to everyone for some minutes, or take it down with null',
      body: z.object({
        text: z.nullable(chatSchema),
        minutes: z._default(wholeNumber(1, MAX_NOTICE_MINUTES), 60),
      }),
      response: noContent,
    },
    async handler({ admin, body: { text, minutes } }, reply) {
      const untilMs = wallClock.nowMs() + minutes * 60_000;
      await store.setNotice(text === null ? null : { text, untilMs });
      await admin.record('notice', { detail: text ?? undefined });
      return reply.status(204).send();
    },
  });

  app.get('/api/admin/actions', {
    schema: {
      summary: 'What admins have done, here or on the command line, newest first',
      querystring: pagingQuery,
      response: sliceResponse(actionRowSchema),
    },
    handler: ({ query }) => store.adminActions(query),
  });
}
