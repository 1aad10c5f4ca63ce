import type { FastifyError, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { dismiss } from '../../rooms/peer.ts';
import type { RoomHandle } from '../../rooms/room-handle.ts';
import { hashToken } from '../../tokens.ts';
import { actingForSchema, requireNamedPlayer } from '../auth/acting-for.ts';
import { requireUnbanned, tokenOf } from '../auth/identity.ts';
import type { JoinPassword } from '../auth/join-password.ts';
import { requireSignOn } from '../auth/sign-on.ts';
import type { App, Context } from '../context.ts';
import { refusalFor } from '../errors.ts';
import { upgradeCheck } from '../proxies.ts';
import type { FindRoom } from '../room-finder.ts';
import { addressOf } from '../route-costs.ts';
import { codeParams } from '../routes/schemas.ts';
import { SocketPeer } from './peer.ts';
import type { SocketSessions, Visitor } from './sessions.ts';

/** Five for each of a class of 60. */
const MAX_SOCKETS_PER_ADDRESS = 300;

const querySchema = z.object({
  ...actingForSchema.shape,
  format: z._default(z.enum(['binary', 'json']), 'binary'),
  watch: z._default(z.stringbool(), false),
  /** The bundled client's build. */
  build: z.optional(z.string()),
  /** When the bundled client opened this socket, by its browser's calendar. */
  opened: z.optional(z.coerce.number()),
});

type Query = z.infer<typeof querySchema>;
type SocketRequest = FastifyRequest<{ Params: { code: string }; Querystring: Query }>;

interface Admission extends Query, Visitor {
  room: RoomHandle;
}

interface SocketGuards {
  joinPassword: JoinPassword;
  sessions: SocketSessions;
  findRoom: FindRoom;
  clientBuild: string;
}

export function socketRoute(app: App, context: Context, guards: SocketGuards): void {
  const { settings, store, scheduler, quotas } = context;
  const { joinPassword, sessions, findRoom, clientBuild } = guards;

  async function identify(request: SocketRequest): Promise<Visitor> {
    await requireSignOn(request, context);
    return requireUnbanned(request, store);
  }

  async function admit(request: SocketRequest): Promise<Admission> {
    joinPassword.requirePass(request);
    if (request.validationError) throw refusalFor(request.validationError as FastifyError);
    const { query, params } = request;
    if (query.build !== undefined && query.build !== clientBuild) {
      throw new Refusal('outdated', 'The server has been upgraded; reload the page');
    }
    const { player, membership } = await identify(request).catch((error: unknown) => {
      const known =
        error instanceof Refusal ? undefined : sessions.recall(hashToken(tokenOf(request)));
      if (!known) throw error;
      requireNamedPlayer(request, known.player);
      return known;
    });
    request.endTurn();
    await quotas.ofPlayer(player.id, addressOf(request, settings)).waitAndSpend('connections', 1);
    const room = await findRoom(request, params.code, player.id);
    return { ...query, player, membership, room };
  }

  /** Checked at the last moment, so that many who come at once cannot all pass. */
  function crowding(address: string): Refusal | undefined {
    if (!settings.RATE_LIMIT || sessions.countFrom(address) < MAX_SOCKETS_PER_ADDRESS)
      return undefined;
    return new Refusal(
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
      schema: {
        summary: "A room's WebSocket, which takes a seat or watches",
        params: codeParams,
        querystring: querySchema,
        response: { 101: z.null() },
      },
      preValidation: upgradeCheck(context),
      // Left to `admit`.
      attachValidation: true,
      async preHandler(request) {
        admissions.set(request, await admit(request).catch(asRefusal));
      },
    },
    (socket, request) => {
      request.endTurn();
      const admission = crowding(request.ip) ?? admissions.get(request);
      if (!admission) throw new Error('A socket came without its admission');
      if (admission instanceof Refusal) {
        dismiss(new SocketPeer(socket, request.socket, 'json', scheduler), admission);
        return;
      }
      const { format, opened, membership } = admission;
      const tokenHash = hashToken(tokenOf(request));
      const attempt = opened === undefined ? undefined : { browser: tokenHash, atMs: opened };
      const peer = new SocketPeer(socket, request.socket, format, scheduler, {
        attempt,
        membership,
        address: addressOf(request, settings),
      });
      const connection = admission.room.enter(admission.player, peer, !admission.watch);
      if (!connection) return;
      peer.deliverTo(connection);
      sessions.admit(connection, { tokenHash, address: request.ip, membership, peer });
      socket.on('close', () => sessions.forget(connection));
    },
  );
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
