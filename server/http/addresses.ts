import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';
import type { Session } from '../../shared/protocol/api/site.ts';
import type { Settings } from '../settings.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;
const LOOPBACK_PEER = /^(::1$|(::ffff:)?127\.)/;
/** Bridges to containers and virtual machines, and tunnels. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|cni|podman|u?tun|wg|tailscale|zt)/i;
const LINK_LOCAL = '169.254.';

/** The sub-path that every route lives under, without a closing slash. */
export function basePathOf({ PUBLIC_URL }: Settings): string {
  return PUBLIC_URL ? new URL(PUBLIC_URL).pathname.replace(/\/+$/, '') : '';
}

export function isHttps({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL !== undefined && new URL(PUBLIC_URL).protocol === 'https:';
}

/** The address of this site as a request's sender knows it, without a closing slash. */
export function siteUrlOf(request: FastifyRequest, settings: Settings): string {
  const { PUBLIC_URL: url } = settings;
  return (
    (url ? new URL(url).origin : `${request.protocol}://${request.host}`) + basePathOf(settings)
  );
}

export function urlOf(host: string, port: number, basePath: string): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${basePath}/`;
}

/** Where a listening server can be reached: from its own machine, and from its network. */
export function addressesOf(settings: Settings, port: number): { local: string; lan: string[] } {
  const at = (host: string): string => urlOf(host, port, basePathOf(settings));
  if (!['0.0.0.0', '::'].includes(settings.HOST)) return { local: at(settings.HOST), lan: [] };
  // The image sets `container`. Its own addresses mean nothing outside it.
  const lan = process.env.container ? [] : lanAddresses(networkInterfaces());
  return { local: at('localhost'), lan: lan.map(at) };
}

/** Those of real networks first, as the first goes into invite links. */
export function lanAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith(LINK_LOCAL));
}

type Inviting = Pick<Session, 'publicUrl' | 'asksAddress'>;

const known = (publicUrl: string | null): Inviting => ({ publicUrl, asksAddress: false });

/** The address for invite links, where the one in the host's browser would be no use to friends. */
export function invitingFrom(request: FastifyRequest, settings: Settings): Inviting {
  if (settings.PUBLIC_URL)
    return known(new URL(`${basePathOf(settings)}/`, settings.PUBLIC_URL).href);
  if (!LOOPBACK.test(request.hostname)) return known(null);
  // A browser that asks for localhost, and comes from elsewhere, has come through a mapped port.
  const isMapped = !LOOPBACK_PEER.test(request.socket.remoteAddress ?? '');
  if (isMapped || process.env.container) return { publicUrl: null, asksAddress: true };
  return known(addressesOf(settings, request.socket.localPort ?? settings.PORT).lan.at(0) ?? null);
}

/** A script sends no Origin. A browser does, and it must be this server's own. */
export function isOwnOrigin(request: FastifyRequest, { PUBLIC_URL }: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { host } = new URL(origin);
  return host === request.host || (PUBLIC_URL !== undefined && host === new URL(PUBLIC_URL).host);
}
