import { msg, str } from '@lit/localize';
import type { Arrival } from '../../shared/protocol/api/admin.ts';

const SOCKET_WAIT_MS = 5000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;

export interface Finding {
  isFine: boolean;
  text: string;
  /** What to put into the settings, or into the proxy's. */
  lines?: string[];
}

/** A room that cannot exist is refused over the socket, and that is an answer too. */
export function socketsGetThrough(): Promise<boolean> {
  const socket = new WebSocket(new URL('ws/rooms/-', document.baseURI.replace(/^http/, 'ws')));
  return new Promise<boolean>((resolve) => {
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, SOCKET_WAIT_MS, false);
  }).finally(() => socket.close());
}

/** `here` is the site's address in the admin's browser. */
export function findingsOf(arrival: Arrival, here: URL, hasSockets: boolean): Finding[] {
  return [socketFinding(hasSockets), addressFinding(arrival, here), proxyFinding(arrival, here)];
}

function socketFinding(isFine: boolean): Finding {
  if (isFine) return { isFine, text: msg('WebSockets get through.') };
  return {
    isFine,
    text: msg('WebSockets do not get through, so nobody can play. For nginx, add:'),
    lines: [
      'proxy_http_version 1.1;',
      'proxy_set_header Upgrade $http_upgrade;',
      'proxy_set_header Connection upgrade;',
    ],
  };
}

function addressFinding({ publicUrl, forwarding }: Arrival, here: URL): Finding {
  const bare = (url: URL): string => url.href.replace(/\/+$/, '');
  const lines = [`PUBLIC_URL=${bare(here)}`];
  if (publicUrl === null) {
    return forwarding === 'none' && here.protocol === 'http:'
      ? { isFine: true, text: msg('PUBLIC_URL is not set, and without a proxy it need not be.') }
      : { isFine: false, text: msg('Behind a proxy, PUBLIC_URL has to be set:'), lines };
  }
  if (bare(new URL(publicUrl)) === bare(here))
    return { isFine: true, text: msg('PUBLIC_URL matches this address.') };
  if (LOOPBACK.test(here.hostname))
    return { isFine: false, text: msg(str`Open this page at ${publicUrl} to check PUBLIC_URL.`) };
  const text = msg(
    str`Invite links lead to ${publicUrl}. If players should use this address, set:`,
  );
  return { isFine: false, text, lines };
}

function proxyFinding({ forwarding, peer, address }: Arrival, here: URL): Finding {
  if (forwarding === 'trusted')
    return {
      isFine: true,
      text: msg(str`The proxy is trusted, and gives your address as ${address}.`),
    };
  if (forwarding === 'untrusted') {
    const text = msg(
      'The proxy is not trusted, so all players share its address and its limits. Set:',
    );
    return { isFine: false, text, lines: [`TRUST_PROXY=${peer}`] };
  }
  // Gridhall itself speaks only HTTP.
  if (here.protocol === 'http:')
    return { isFine: true, text: msg(str`No proxy forwards an address. Yours is ${address}.`) };
  return {
    isFine: false,
    text: msg('The proxy forwards no address, so all players share its limits. For nginx, add:'),
    lines: ['proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;'],
  };
}
