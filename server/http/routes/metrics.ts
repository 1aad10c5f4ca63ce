import { Refusal } from '../../../shared/protocol/refusal.ts';
import { hashToken } from '../../tokens.ts';
import { tokenOf } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';

/** Comes before the routes whose responses it is to count. */
export async function metricsRoute(app: App, context: Context): Promise<void> {
  const { METRICS_TOKEN: token } = context.settings;
  if (token === undefined) return;
  // Loaded only now, so that a server without metrics does not hold their code.
  const { measure } = await import('../prometheus.ts');
  const registry = measure(app, context);

  app.get('/metrics', {
    schema: { summary: "Metrics in Prometheus's text format", security: [{ metricsToken: [] }] },
    async handler(request, reply) {
      // Hashes are compared, so that the time it takes tells nothing of the token.
      if (hashToken(tokenOf(request)) !== hashToken(token)) {
        throw new Refusal('unauthorized', 'Send METRICS_TOKEN as a bearer token');
      }
      reply.type(registry.contentType).header('cache-control', 'no-store');
      return registry.metrics();
    },
  });
}
