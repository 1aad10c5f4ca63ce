import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The sub-path that every route lives under, without a closing slash. */
export function basePathOf({ PUBLIC_URL }: Settings): string {
  return PUBLIC_URL ? new URL(PUBLIC_URL).pathname.replace(/\/+$/, '') : '';
}

export function isHttps({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL !== undefined && new URL(PUBLIC_URL).protocol === 'https:';
}

/** Where a listening server can be reached: from its own machine, and from its network. */
export function addressesOf(settings: Settings, port: number): { local: string; lan: string[] } {
  const urlOf = (host: string): string =>
    `http://${isIPv6(host) ? `[${host}]` : host}:${port}${basePathOf(settings)}/`;
  if (!['0.0.0.0', '::'].includes(settings.HOST)) return { local: urlOf(settings.HOST), lan: [] };
  const lan = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address));
  return { local: urlOf('localhost'), lan };
}

/** The address for invite links, where the one in the host's browser would be no use to friends. */
export function publicUrlFor(request: FastifyRequest, settings: Settings): string | null {
  if (settings.PUBLIC_URL) return new URL(`${basePathOf(settings)}/`, settings.PUBLIC_URL).href;
  // A container's own addresses mean nothing outside it.
  const inContainer = ['/.dockerenv', '/run/.containerenv'].some((mark) => existsSync(mark));
  if (!LOOPBACK.test(request.hostname) || inContainer) return null;
  return addressesOf(settings, request.socket.localPort ?? settings.PORT).lan.at(0) ?? null;
}

/** A script sends no Origin. A browser does, and it must be this server's own. */
export function isOwnOrigin(request: FastifyRequest, { PUBLIC_URL }: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { host } = new URL(origin);
  return host === request.host || (PUBLIC_URL !== undefined && host === new URL(PUBLIC_URL).host);
}
