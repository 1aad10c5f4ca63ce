import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { version } from '../../package.json';
import type { Settings } from '../settings.ts';
import { basePathOf } from './addresses.ts';
import { PASS_HEADER } from './auth/join-password.ts';
import type { App } from './context.ts';

const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .check(z.describe('A refusal, with a stable code and a fitting status'));

/** Describes the routes that are added after it, from their schemas. */
export async function describeRoutes(app: App, settings: Settings): Promise<void> {
  const basePath = basePathOf(settings);
  const pass = settings.JOIN_PASSWORD === undefined ? undefined : { pass: [] };
  await app.register(swagger, {
    openapi: {
      info: { title: 'Gridhall', version },
      servers: [{ url: basePath || '/' }],
      components: {
        securitySchemes: {
          player: { type: 'http', scheme: 'bearer', description: 'From POST /api/players' },
          pass: {
            type: 'apiKey',
            in: 'header',
            name: PASS_HEADER,
            description: 'From POST /api/pass',
          },
          metricsToken: { type: 'http', scheme: 'bearer', description: 'METRICS_TOKEN' },
        },
      },
      // Many routes answer with or without a player.
      security: [{ ...pass }, { ...pass, player: [] }],
    },
    transform({ schema, ...rest }) {
      const answers = (schema as typeof schema | undefined)?.response ?? { 200: z.unknown() };
      const response = { ...answers, default: errorSchema };
      // The WebSocket plugin hides its routes.
      const shown = 'websocket' in rest.route && { hide: false };
      // Less the server's address, the home page would have no path at all.
      const url = rest.url === basePath ? `${basePath}/` : rest.url;
      return jsonSchemaTransform({ ...rest, url, schema: { ...schema, ...shown, response } });
    },
  });
}
