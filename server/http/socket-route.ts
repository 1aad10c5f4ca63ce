import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Player } from '../../shared/match/log.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import type { Attempt } from '../rooms/attempt.ts';
import { dismiss } from '../rooms/peer.ts';
import type { Room } from '../rooms/room.ts';
import type { App, Context } from './context.ts';
import type { Doorman } from './doorman.ts';
import { hashToken, requirePlayer, tokenOf } from './identity.ts';
import type { FindRoom } from './room-finder.ts';
import { codeParams } from './schemas.ts';
import { SocketPeer } from './socket-peer.ts';

/** Five for each of a class of 60. */
const MAX_SOCKETS_PER_ADDRESS = 300;

const querySchema = z.object({
  format: z._default(z.enum(['binary', 'json']), 'binary'),
  watch: z._default(z.stringbool(), false),
  /** The bundled client's build. */
  build: z.optional(z.string()),
  /** When the bundled client opened this socket, by its browser's calendar. */
  opened: z.optional(z.coerce.number()),
});

interface Admission extends z.infer<typeof querySchema> {
  player: Player;
  room: Room;
  attempt?: Attempt;
}

interface Door {
  doorman: Doorman;
  findRoom: FindRoom;
  clientBuild: string;
}

export function socketRoute(app: App, { settings, store, hall }: Context, door: Door): void {
  const { doorman, findRoom, clientBuild } = door;
  const { scheduler } = hall.services;

  async function admit(request: FastifyRequest): Promise<Admission> {
    const query = parseOrRefuse(querySchema, request.query, 'bad_request');
    if (query.build !== undefined && query.build !== clientBuild) {
      throw new Refusal('outdated', 'The server has been upgraded; reload the page');
    }
    const player = await requirePlayer(request, store).catch((error: unknown) => {
      const known =
        error instanceof Refusal ? undefined : doorman.recall(hashToken(tokenOf(request)));
      if (!known) throw error;
      return known;
    });
    const room = await findRoom(request, codeParams.parse(request.params).code, player.id);
    const browser = hashToken(tokenOf(request));
    const attempt = query.opened === undefined ? undefined : { browser, atMs: query.opened };
    return { ...query, player, room, attempt };
  }

  /** Checked at the last moment, so that many who come at once cannot all pass. */
  function requireSpace({ room, player }: Admission, address: string): void {
    room.requireWelcome(player.id);
    if (!settings.RATE_LIMIT || doorman.countFrom(address) < MAX_SOCKETS_PER_ADDRESS) return;
    throw new Refusal(
      'rate_limited',
      `One address may have ${MAX_SOCKETS_PER_ADDRESS} sockets open`,
    );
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
        admissions.set(request, await admit(request).catch(asRefusal));
      },
    },
    (socket, request) => {
      const admission = admissions.get(request);
      try {
        if (admission instanceof Refusal) throw admission;
        if (
          !admission ||
          admission.room.isClosed ||
          hall.isStale(admission.player.id, admission.attempt)
        ) {
          socket.close(CLOSE_TRY_AGAIN);
          return;
        }
        requireSpace(admission, request.ip);
        const peer = new SocketPeer(socket, admission.format, scheduler, admission.attempt);
        const visit = hall.enter(admission.room, admission.player, peer, !admission.watch);
        peer.deliverTo(visit);
        doorman.admit(visit, { tokenHash: hashToken(tokenOf(request)), address: request.ip });
        socket.on('close', () => doorman.forget(visit));
      } catch (error) {
        dismiss(new SocketPeer(socket, 'json', scheduler), asRefusal(error));
      }
    },
  );
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
