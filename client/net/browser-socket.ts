import type { OpenSocket } from './link.ts';

/** Opens sockets to one room, naming this page's build so that the server can spot an old one. */
export function roomSocket(code: string, watch: boolean): OpenSocket {
  const url = new URL(`ws/rooms/${code}`, document.baseURI);
  url.protocol = url.protocol.replace('http', 'ws');
  const build = document.querySelector<HTMLMetaElement>('meta[name=gridhall-build]')?.content;
  if (build) url.searchParams.set('build', build);
  if (watch) url.searchParams.set('watch', '1');

  return (events) => {
    const socket = new WebSocket(url);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      events.open();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      events.message(typeof data === 'string' ? data : new Uint8Array(data));
    };
    socket.onclose = ({ code: closeCode }) => {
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
