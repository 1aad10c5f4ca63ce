import { caller } from './api.ts';
import type { OpenSocket } from './reconnecting-socket.ts';
import type { SocketProbe } from './socket-probe.ts';

/** The page's address says so, so that a reload or a reconnection keeps to the choice. */
export function isWatchingByChoice(): boolean {
  return new URLSearchParams(location.search).get('watch') === '1';
}

/** Opens sockets to one room, naming this page's build so that the server can spot an old one. */
export function roomSocket(code: string, probe: SocketProbe, wantsSeat: () => boolean): OpenSocket {
  return (events) => {
    const url = new URL(`ws/rooms/${code}`, document.baseURI);
    url.protocol = url.protocol.replace('http', 'ws');
    const build = document.querySelector<HTMLMetaElement>('meta[name=gridhall-build]')?.content;
    if (build) url.searchParams.set('build', build);
    if (caller.playerId) url.searchParams.set('as', caller.playerId);
    if (!wantsSeat()) url.searchParams.set('watch', '1');
    url.searchParams.set('opened', String(Date.now()));

    const socket = new WebSocket(url);
    socket.binaryType = 'arraybuffer';
    let hasOpened = false;
    socket.onopen = () => {
      hasOpened = true;
      probe.noteOpen();
      events.open();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      events.message(typeof data === 'string' ? data : new Uint8Array(data));
    };
    socket.onclose = ({ code: closeCode }) => {
      if (!hasOpened) void probe.noteFailure();
      events.close(closeCode);
    };
    return {
      send: (data) => {
        socket.send(typeof data === 'string' ? data : new Uint8Array(data));
      },
      close: () => {
        socket.close();
      },
    };
  };
}
