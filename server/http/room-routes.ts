import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Player } from '../../shared/match/log.ts';
import { listedRoomSchema } from '../../shared/protocol/api.ts';
import { roomSettingsSchema } from '../../shared/protocol/client-messages.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { CODE_LENGTH, parseRoomCode } from '../../shared/protocol/room-code.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { listedRooms, quickPlay } from '../rooms/listing.ts';
import { dismiss } from '../rooms/peer.ts';
import type { Room } from '../rooms/room.ts';
import type { App, Context } from './context.ts';
import type { Doorman } from './doorman.ts';
import { hashToken, requirePlayer, tokenOf } from './identity.ts';
import { roomCodeResponse } from './schemas.ts';
import { SocketPeer } from './socket-peer.ts';

const paramsSchema = z.object({ code: z.string() });

const socketQuerySchema = z.object({
  format: z._default(z.enum(['binary', 'json']), 'binary'),
  watch: z._default(z.stringbool(), false),
  /** The bundled client's build. */
  build: z.optional(z.string()),
});

interface Admission extends z.infer<typeof socketQuerySchema> {
  player: Player;
  room: Room;
}

export function requireCode(text: string): string {
  const code = parseRoomCode(text);
  if (code) return code;
  throw new Refusal(
    'bad_code',
    `A room code is ${CODE_LENGTH} letters and digits, without 0, O, 1, I or L`,
  );
}

export function roomRoutes(
  app: App,
  { store, hall }: Context,
  doorman: Doorman,
  clientBuild: string,
): void {
  app.post('/api/rooms', {
    schema: {
      summary: 'Open a room, with you as its host',
      body: roomSettingsSchema,
      response: roomCodeResponse,
    },
    async handler(request) {
      const { code } = await hall.create(await requirePlayer(request, store), request.body);
      return { code };
    },
  });

  app.get('/api/rooms', {
    schema: {
      summary: 'The listed rooms, those that can be joined first',
      response: { 200: z.object({ rooms: z.array(listedRoomSchema) }) },
    },
    handler: () => ({ rooms: listedRooms(hall) }),
  });

  app.post('/api/quick-play', {
    schema: {
      summary: 'Find a listed room with a free seat, or open one that soon fills up with bots',
      body: z.pick(roomSettingsSchema, { game: true, mode: true }),
      response: roomCodeResponse,
    },
    async handler(request) {
      const { code } = await quickPlay(hall, await requirePlayer(request, store), request.body);
      return { code };
    },
  });

  app.delete('/api/players/me/saved/:code', {
    schema: { summary: 'End one of your unfinished games', params: paramsSchema },
    async handler(request, reply) {
      const player = await requirePlayer(request, store);
      await hall.discard(requireCode(request.params.code), player.id);
      return reply.status(204).send();
    },
  });

  async function admit(request: FastifyRequest): Promise<Admission> {
    const query = parseOrRefuse(socketQuerySchema, request.query, 'bad_request');
    if (query.build !== undefined && query.build !== clientBuild) {
      throw new Refusal('outdated', 'The server has been upgraded; reload the page');
    }
    const player = await requirePlayer(request, store);
    const code = requireCode(paramsSchema.parse(request.params).code);
    const room = await hall.find(code);
    if (!room) throw new Refusal('no_room', `There is no room ${code}`);
    room.policy.requireWelcome(player.id);
    return { ...query, player, room };
  }

  // A browser cannot read the status of a failed upgrade, so a refusal is sent over the socket.
  // All waiting is done before the upgrade, as a message that found no listener would be lost.
  const admissions = new WeakMap<FastifyRequest, Admission | Refusal>();
  app.get(
    '/ws/rooms/:code',
    {
      websocket: true,
      schema: { hide: true },
      async preHandler(request) {
        const admission = await admit(request).catch((error: unknown) => {
          if (error instanceof Refusal) return error;
          throw error;
        });
        admissions.set(request, admission);
      },
    },
    (socket, request) => {
      const admission = admissions.get(request);
      const { scheduler } = hall.services;
      if (admission instanceof Refusal) {
        dismiss(new SocketPeer(socket, 'json', scheduler), admission);
      } else if (!admission || admission.room.isClosed) {
        socket.close(CLOSE_TRY_AGAIN);
      } else {
        const peer = new SocketPeer(socket, admission.format, scheduler);
        const visit = hall.enter(admission.room, admission.player, peer, !admission.watch);
        peer.deliverTo(visit);
        doorman.admit(visit, hashToken(tokenOf(request)));
        socket.on('close', () => doorman.forget(visit));
      }
    },
  );
}
