import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { FairQueue, type Asker } from '../limits/fair-queue.ts';
import type { Settings } from '../settings.ts';
import { hashToken } from '../tokens.ts';
import { tokenOf } from './auth/identity.ts';
import type { App, Context } from './context.ts';

/** Requests of one kind take turns, so many at a time, with the least busy address first. */
const SLOTS = {
  /** A few queries on an index. */
  light: 16,
  /** Its work grows with what is stored. */
  heavy: 3,
  /** It opens a room, and may first wait for a player's own puzzle to be checked. */
  room: 4,
  /** It hashes a password. Node has four threads for that and for reading files. */
  password: 2,
};
/** A request that waits this long for something else gives up its turn. */
const MAX_TURN_MS = 3000;
/** Two for each of a class of 60. */
const MAX_DOWNLOADS_PER_ADDRESS = 120;
const STALLED_DOWNLOAD_MS = 30_000;

interface RouteCost {
  /** None for a request that does next to nothing, or only waits for the workers or another server. */
  turn?: keyof typeof SLOTS;
  /** About what it adds to the database. A named save and its copies are charged by their size. */
  storedBytes?: number;
  /** How many downloads it counts as. Its reply is sent in pieces, as fast as it is read. */
  downloads?: number;
}

const [FREE, LIGHT, HEAVY] = [{}, { turn: 'light' }, { turn: 'heavy' }] as const;
const PAGE: RouteCost = LIGHT;
const NEW_ROOM = { storedBytes: 800 };

/** Every route but the pages, which are all the same file. */
export const ROUTE_COSTS: Record<string, RouteCost> = {
  'GET /assets/*': LIGHT,
  'GET /app/*': LIGHT,
  'GET /app/manifest.webmanifest': FREE,
  'GET /livez': FREE,
  'GET /readyz': FREE,
  'GET /healthz': FREE,
  'GET /metrics': FREE,
  'GET /ws/rooms/:code': LIGHT,
  'GET /api/openapi.json': HEAVY,
  'POST /api/pass': LIGHT,

  'GET /api/session': LIGHT,
  'POST /api/session': { turn: 'password', storedBytes: 300 },
  'DELETE /api/session': LIGHT,
  'POST /api/players': { ...LIGHT, storedBytes: 500 },
  'POST /api/password-reset': { turn: 'password', storedBytes: 300 },
  'POST /api/sign-on': FREE,
  'GET /api/sign-on/callback': { storedBytes: 800 },
  'GET /api/names': LIGHT,
  'PATCH /api/players/me': HEAVY,
  'DELETE /api/players/me': { turn: 'password' },
  'PUT /api/players/me/password': { turn: 'password', storedBytes: 300 },
  'POST /api/players/me/transfer': { ...LIGHT, storedBytes: 200 },
  'GET /api/players/me/export': { ...HEAVY, downloads: 10 },
  'GET /api/players/me/overview': HEAVY,
  'GET /api/players/:id': HEAVY,
  'GET /api/players/:id/matches': HEAVY,
  'GET /api/players/:id/cups': HEAVY,
  'GET /api/players/:id/progress/:board': HEAVY,

  'GET /api/leaderboards': LIGHT,
  'GET /api/leaderboards/:id': HEAVY,
  'GET /api/hall': HEAVY,
  'GET /api/lately': HEAVY,
  'GET /api/records': HEAVY,
  'GET /api/challenges/:matchId/:playerId': HEAVY,
  'GET /api/dailies': HEAVY,
  'GET /api/dailies/table': HEAVY,
  'GET /api/matches/:id': LIGHT,
  'GET /api/matches/:id/replay': { ...LIGHT, downloads: 1 },
  'GET /api/cups/:id': HEAVY,
  'GET /api/cups/:id/results.csv': HEAVY,

  'POST /api/cups': { turn: 'room', storedBytes: 5000 },
  'GET /api/rooms': LIGHT,
  'POST /api/rooms': { turn: 'room', ...NEW_ROOM },
  'POST /api/quick-play': { ...LIGHT, ...NEW_ROOM },
  'POST /api/dailies/:game': { ...LIGHT, ...NEW_ROOM },
  'POST /api/challenges/:matchId/:playerId': { ...HEAVY, ...NEW_ROOM },
  'POST /api/ghosts': { ...HEAVY, ...NEW_ROOM },
  'DELETE /api/players/me/saved/:code': HEAVY,

  'GET /api/clubs': HEAVY,
  'POST /api/clubs': { ...HEAVY, storedBytes: 1000 },
  'GET /api/clubs/:id': HEAVY,
  'PATCH /api/clubs/:id': HEAVY,
  'DELETE /api/clubs/:id': HEAVY,
  'POST /api/clubs/:id/room': { turn: 'room', storedBytes: 5000 },
  'GET /api/club-links/:link': HEAVY,
  'POST /api/club-links/:link': { ...HEAVY, storedBytes: 300 },
  'POST /api/clubs/:id/roster': HEAVY,
  'POST /api/clubs/:id/codes': HEAVY,
  'PATCH /api/clubs/:id/members/:playerId': HEAVY,
  'DELETE /api/clubs/:id/members/:playerId': HEAVY,
  'GET /api/clubs/:id/season': HEAVY,
  'GET /api/clubs/:id/season.csv': HEAVY,
  'POST /api/clubs/:id/seasons': { ...HEAVY, storedBytes: 200 },
  'PATCH /api/clubs/:id/seasons/:number': LIGHT,
  'PATCH /api/clubs/:id/cups/:cupId': LIGHT,

  'POST /api/puzzles/inspect': FREE,
  'GET /api/drills/:game': FREE,
  'GET /api/players/me/puzzles': HEAVY,
  'POST /api/players/me/puzzles': { storedBytes: 800 },
  'DELETE /api/players/me/puzzles/:id': LIGHT,
  'GET /api/players/me/saves': LIGHT,
  'POST /api/players/me/saves': HEAVY,
  'POST /api/players/me/saves/:id/load': { ...HEAVY, ...NEW_ROOM },
  'DELETE /api/players/me/saves/:id': LIGHT,

  'POST /api/reports': { ...HEAVY, storedBytes: 3000 },
  'POST /api/first-admin': LIGHT,
  'GET /api/admin/status': LIGHT,
  'GET /api/admin/arrival': FREE,
  'PUT /api/admin/notice': LIGHT,
  'GET /api/admin/actions': HEAVY,
  'GET /api/admin/players': HEAVY,
  'PATCH /api/admin/players/:id': HEAVY,
  'POST /api/admin/players/:id/reset-link': LIGHT,
  'GET /api/admin/players/:id/results': HEAVY,
  'DELETE /api/admin/results/:id': HEAVY,
  'GET /api/admin/rooms': HEAVY,
  'POST /api/admin/rooms/:code/watch': LIGHT,
  'POST /api/admin/rooms/:code/close': LIGHT,
  'GET /api/admin/clubs': HEAVY,
  'DELETE /api/admin/clubs/:id': HEAVY,
  'GET /api/admin/reports': HEAVY,
  'DELETE /api/admin/reports/:id': LIGHT,
};

/** Whom a request's costs are counted against. With `RATE_LIMIT` off, that is nobody. */
export function addressOf({ ip }: FastifyRequest, { RATE_LIMIT }: Settings): string | undefined {
  return RATE_LIMIT ? normalizeIP(ip) : undefined;
}

export function askerOf(request: FastifyRequest, settings: Settings): Asker {
  return { address: addressOf(request, settings), key: hashToken(tokenOf(request)) };
}

/** Holds the routes that are added to `app` to their stated costs. */
export function chargeRequests(app: App, { settings, quotas, scheduler }: Context): void {
  const queues = new Map(
    Object.entries(SLOTS).map(([turn, slots]) => [turn, new FairQueue(slots)]),
  );
  const endsOfTurns = new WeakMap<FastifyRequest, () => void>();
  const openDownloads = new Map<string, number>();

  function countDownloads(address: string, downloads: number, reply: FastifyReply): void {
    const count = (by: number): void => {
      const open = (openDownloads.get(address) ?? 0) + by;
      if (open > 0) openDownloads.set(address, open);
      else openDownloads.delete(address);
    };
    if ((openDownloads.get(address) ?? 0) + downloads > MAX_DOWNLOADS_PER_ADDRESS) {
      throw new Refusal('rate_limited', 'Your address has too many downloads open');
    }
    if (reply.raw.destroyed) return;
    count(downloads);
    reply.raw.once('close', () => count(-downloads));
    reply.raw.setTimeout(STALLED_DOWNLOAD_MS, () => reply.raw.destroy());
  }

  app.addHook('preValidation', async (request, reply) => {
    scheduler.catchUp();
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const route = `${method} ${request.routeOptions.url?.slice(app.prefix.length)}`;
    const { turn, storedBytes, downloads } = route in ROUTE_COSTS ? ROUTE_COSTS[route] : PAGE;
    const asker = askerOf(request, settings);
    const { address, key } = asker;
    if (storedBytes) quotas.ofPlayer(`${address} ${key}`, address).spendStorage(storedBytes);
    if (downloads && address !== undefined) countDownloads(address, downloads, reply);
    const queue = turn && queues.get(turn);
    if (!queue) return;
    await new Promise<void>((begin) => {
      void queue.run(asker, () => {
        begin();
        return new Promise<void>((end) => {
          endsOfTurns.set(request, end);
          setTimeout(end, MAX_TURN_MS).unref();
        });
      });
    });
  });
  app.addHook('onSend', (request, _reply, _payload, done) => {
    endsOfTurns.get(request)?.();
    scheduler.catchUp();
    done();
  });
  app.decorateRequest('endTurn', function (this: FastifyRequest) {
    endsOfTurns.get(this)?.();
  });
}

declare module 'fastify' {
  interface FastifyRequest {
    /** For a request that sends no reply, such as a socket's. */
    endTurn(): void;
  }
}
