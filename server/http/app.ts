import cookie from '@fastify/cookie';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyBaseLogger, type FastifyRequest } from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';
import { version } from '../../package.json';
import { MAX_BODY_BYTES } from '../../shared/protocol/limits.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { accountRoutes } from './account-routes.ts';
import { basePathOf } from './addresses.ts';
import { boardRoutes } from './board-routes.ts';
import type { App, Context } from './context.ts';
import { dailyRoutes } from './daily-routes.ts';
import { Doorman } from './doorman.ts';
import { sendError } from './errors.ts';
import { guardApi, guardPages } from './guards.ts';
import { healthRoutes } from './health-routes.ts';
import { libraryRoutes } from './library-routes.ts';
import { matchRoutes } from './match-routes.ts';
import { loadPage, pageRoutes } from './pages.ts';
import { playerRoutes } from './player-routes.ts';
import { profileRoutes } from './profile-routes.ts';
import { roomFinder } from './room-finder.ts';
import { roomRoutes } from './room-routes.ts';
import { socketRoute } from './socket-route.ts';

const socketOptions = {
  // Above the limit on messages, so that most that are too large can be told what the limit is.
  maxPayload: MAX_BODY_BYTES,
  closeTimeout: 1000,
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
  const { settings, hall } = context;
  const { log } = hall.services;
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
    forceCloseConnections: true,
    frameworkErrors: sendError,
    routerOptions: { ignoreTrailingSlash: true, querystringParser },
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);

  await guardPages(app, settings);
  await app.register(cookie);
  await app.register(swagger, {
    openapi: { info: { title: 'Gridhall', version } },
    transform: jsonSchemaTransform,
  });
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

  const page = await loadPage(context);
  const doorman = new Doorman(hall);
  const prefix = basePathOf(settings);
  await app.register(
    async (site: App) => {
      healthRoutes(site, context);
      await pageRoutes(site, context, page);
      await site.register(async (api: App) => {
        await guardApi(api, settings);
        api.get('/api/openapi.json', { schema: { summary: 'This description' } }, () =>
          app.swagger(),
        );
        playerRoutes(api, context);
        accountRoutes(api, context, doorman);
        profileRoutes(api, context);
        boardRoutes(api, context);
        matchRoutes(api, context);
        dailyRoutes(api, context);
        const findRoom = roomFinder(api, context);
        libraryRoutes(api, context, findRoom);
        roomRoutes(api, context);
        socketRoute(api, context, { doorman, findRoom, clientBuild: page.build });
      });
    },
    { prefix },
  );
  return app;
}
