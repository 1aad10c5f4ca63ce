import websocket from '@fastify/websocket';
import fastify, { type FastifyBaseLogger, type FastifyRequest } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { MAX_BODY_BYTES } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { basePathOf } from './addresses.ts';
import { useCookies } from './auth/cookies.ts';
import { chooseToken } from './auth/identity.ts';
import { JoinPassword, requireJoinPassword, passRoute } from './auth/join-password.ts';
import { requireSignOn, signOnRoutes } from './auth/sign-on.ts';
import type { App, Context } from './context.ts';
import { sendError } from './errors.ts';
import { guardApi, guardPages } from './guards.ts';
import { describeRoutes } from './openapi.ts';
import { loadPage, pageRoutes } from './pages/routes.ts';
import { dropForwardedPorts, KEEP_ALIVE_MS } from './proxies.ts';
import { roomFinder, type FindRoom } from './room-finder.ts';
import { chargeRequests } from './route-costs.ts';
import { accountRoutes } from './routes/accounts.ts';
import { firstAdminRoute, requireAdmin } from './routes/admin/access.ts';
import { adminPlayerRoutes } from './routes/admin/players.ts';
import { adminReportRoutes, reportRoute } from './routes/admin/reports.ts';
import { adminRoomRoutes } from './routes/admin/rooms.ts';
import { adminSiteRoutes } from './routes/admin/site.ts';
import { challengeRoutes } from './routes/challenges.ts';
import { requireClubsOn } from './routes/clubs/access.ts';
import { clubRoutes } from './routes/clubs/clubs.ts';
import { memberRoutes } from './routes/clubs/members.ts';
import { seasonRoutes } from './routes/clubs/seasons.ts';
import { cupRoutes } from './routes/cups.ts';
import { dailyRoutes } from './routes/dailies.ts';
import { healthRoutes } from './routes/health.ts';
import { leaderboardRoutes } from './routes/leaderboards.ts';
import { libraryRoutes } from './routes/library.ts';
import { matchRoutes } from './routes/matches.ts';
import { metricsRoute } from './routes/metrics.ts';
import { playerRoutes } from './routes/players.ts';
import { profileRoutes } from './routes/profiles.ts';
import { roomRoutes } from './routes/rooms.ts';
import { socketRoute } from './socket/route.ts';
import { SocketSessions } from './socket/sessions.ts';

const socketOptions = {
  // Above the limit on messages, so that most that are too large can be told what the limit is.
  maxPayload: MAX_BODY_BYTES,
  closeTimeout: 1000,
  // One message from each socket at a time, so that matches move on between those of a flood.
  allowSynchronousEvents: false,
};

/** An empty value, as a form or a template leaves it, means the default. */
function querystringParser(query: string): Record<string, string> {
  return Object.fromEntries([...new URLSearchParams(query)].filter(([, value]) => value !== ''));
}

/** Without its query and headers, where a token could be. */
function describeRequest({ method, url, ip }: FastifyRequest): object {
  return { method, path: url.split('?')[0], ip };
}

export async function buildApp(context: Context): Promise<App> {
  const { settings, log } = context;
  // Each request is logged at level info, which would drown everything else below debug.
  const level = log.isLevelEnabled('debug') || !log.isLevelEnabled('warn') ? log.level : 'warn';
  const loggerInstance: FastifyBaseLogger = log.child(
    {},
    { level, serializers: { req: describeRequest } },
  );
  const app: App = fastify({
    loggerInstance,
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: settings.TRUST_PROXY,
    keepAliveTimeout: KEEP_ALIVE_MS,
    forceCloseConnections: true,
    frameworkErrors: sendError,
    routerOptions: { ignoreTrailingSlash: true, querystringParser },
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);

  if (settings.TRUST_PROXY) dropForwardedPorts(app);
  await guardPages(app, settings);
  await useCookies(app, context);
  await describeRoutes(app, settings);
  await app.register(websocket, {
    options: socketOptions,
    errorHandler(error, socket, request) {
      request.log.debug({ err: error }, 'A socket failed');
      socket.close(CLOSE_TRY_AGAIN);
    },
    preClose(done) {
      for (const socket of app.websocketServer.clients) socket.close(CLOSE_TRY_AGAIN);
      app.websocketServer.close(done);
    },
  });

  const prefix = basePathOf(settings);
  await app.register((site: App) => siteRoutes(site, context), { prefix });
  if (prefix) {
    app.setNotFoundHandler(() => {
      throw new Refusal('not_found', `Gridhall is under ${prefix}/, which a proxy must leave on`);
    });
  }
  return app;
}

async function siteRoutes(site: App, context: Context): Promise<void> {
  const page = await loadPage(context);
  const joinPassword = await JoinPassword.open(context);
  const sessions = new SocketSessions(context);

  chargeRequests(site, context);
  await metricsRoute(site, context);
  healthRoutes(site, context);
  await pageRoutes(site, context, page, joinPassword);
  await site.register(async (api: App) => {
    await guardApi(api, context);
    api.addHook('preParsing', (request) => chooseToken(request, context.store));
    const findRoom = roomFinder(api, context);
    if (context.settings.JOIN_PASSWORD) passRoute(api, context, joinPassword);
    // It checks the join password itself, so as to refuse over the socket.
    socketRoute(api, context, { joinPassword, sessions, findRoom, clientBuild: page.build });

    await api.register(async (inside: App) => {
      requireJoinPassword(inside, context, joinPassword);
      const { OIDC_ISSUER: issuer } = context.settings;
      if (issuer) await signOnRoutes(inside, context, issuer);
      await inside.register((hall: App) => hallRoutes(hall, context, sessions, findRoom));
    });
  });
}

/** For whoever has come in. */
async function hallRoutes(
  app: App,
  context: Context,
  sessions: SocketSessions,
  findRoom: FindRoom,
): Promise<void> {
  app.addHook('preParsing', (request) => requireSignOn(request, context));
  app.get('/api/openapi.json', { schema: { summary: 'This description' } }, () => app.swagger());
  playerRoutes(app, context);
  accountRoutes(app, context, sessions);
  profileRoutes(app, context);
  leaderboardRoutes(app, context);
  matchRoutes(app, context);
  challengeRoutes(app, context);
  cupRoutes(app, context);
  dailyRoutes(app, context);
  libraryRoutes(app, context, findRoom);
  roomRoutes(app, context);
  reportRoute(app, context, findRoom);
  firstAdminRoute(app, context);
  await app.register((clubs: App, _options, done) => {
    clubs.addHook('onRequest', (_request, _reply, next) => {
      requireClubsOn(context);
      next();
    });
    for (const add of [clubRoutes, memberRoutes, seasonRoutes]) add(clubs, context);
    done();
  });
  await app.register((admin: App, _options, done) => {
    requireAdmin(admin, context);
    for (const add of [adminSiteRoutes, adminPlayerRoutes, adminRoomRoutes, adminReportRoutes])
      add(admin, context);
    done();
  });
}
