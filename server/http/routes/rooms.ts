import * as z from 'zod/mini';
import { listedRoomSchema } from '../../../shared/protocol/api/site.ts';
import { roomSettingsSchema } from '../../../shared/protocol/client-messages.ts';
import { quickPlay } from '../../rooms/formats/quick-play.ts';
import { bestListings } from '../../rooms/listing.ts';
import { requireCreator } from '../auth/creator.ts';
import { requirePlayer, requireUnlisted } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import { requireCode } from '../room-finder.ts';
import { codeParams, noContent, roomCodeResponse } from './schemas.ts';

export function roomRoutes(app: App, context: Context): void {
  const { store, hall } = context;

  app.post('/api/rooms', {
    schema: {
      summary: 'Open a room, with you as its host',
      body: roomSettingsSchema,
      response: roomCodeResponse,
    },
    async handler(request) {
      const { code } = await hall.create(await requireCreator(request, context), request.body);
      return { code };
    },
  });

  app.get('/api/rooms', {
    schema: {
      summary: 'The listed rooms, those that can be joined first',
      response: { 200: z.object({ rooms: z.array(listedRoomSchema) }) },
    },
    handler: () => ({ rooms: bestListings(hall.listings) }),
  });

  app.post('/api/quick-play', {
    schema: {
      summary: 'Find a listed room with a free seat, or open one that soon fills up with bots',
      body: roomSettingsSchema,
      response: roomCodeResponse,
    },
    async handler(request) {
      await requireUnlisted(request, store);
      const { code } = await quickPlay(
        context,
        await requireCreator(request, context),
        request.body,
      );
      return { code };
    },
  });

  app.delete('/api/players/me/saved/:code', {
    schema: {
      summary: 'End one of your unfinished games',
      params: codeParams,
      response: noContent,
    },
    async handler(request, reply) {
      const player = await requirePlayer(request, store);
      await hall.discard(requireCode(request.params.code), player.id);
      return reply.status(204).send();
    },
  });
}
