import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { App, Context } from './context.ts';

/** Caddy keeps an idle connection for two minutes, and answers 502 if it is closed as it is reused. */
export const KEEP_ALIVE_MS = 130_000;
const WARN_EVERY_MS = 10 * 60_000;
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** Some proxies forward a client's port too, which would make each connection a new address. */
export function dropForwardedPorts(app: App): void {
  app.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const hops = headers['x-forwarded-for']?.toString().split(',');
    if (hops) {
      headers['x-forwarded-for'] = hops.map((hop) => hop.trim().replace(WITH_PORT, '$1$2')).join();
    }
    done();
  });
}

/** Gives a hook for a socket's route, which refuses a request that is no upgrade. */
export function upgradeCheck({ scheduler }: Context): (request: FastifyRequest) => Promise<void> {
  const remedy = 'a proxy must pass on the Upgrade and Connection headers';
  let quietUntilMs = 0;
  return (request) => {
    if (request.ws) return Promise.resolve();
    // The rest of the handshake shows that it set out as one.
    if (request.headers['sec-websocket-key'] && scheduler.now() >= quietUntilMs) {
      quietUntilMs = scheduler.now() + WARN_EVERY_MS;
      request.log.warn(`A WebSocket arrived as plain HTTP, so its player cannot play; ${remedy}`);
    }
    return Promise.reject(new Refusal('not_found', `This route takes only WebSockets; ${remedy}`));
  };
}
