import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * Stands before a service on loopback for as long as the test lasts, and gives its `url` for it.
 * `onSend(text, link)` sees what a client sends, and `rewrite(text)` may change it. A link that is
 * dropped closes at both ends; one that vanishes carries nothing more, and neither end is told.
 */
export async function startProxy(serviceUrl, server = createServer()) {
  const url = new URL(serviceUrl);
  const servicePort = Number(url.port);
  const proxy = { links: [], onSend: () => undefined, rewrite: (text) => text };
  server.on('setSecureContext' in server ? 'secureConnection' : 'connection', (client) => {
    const service = connect(servicePort, '127.0.0.1');
    let isOpen = true;
    const link = {
      vanish: () => (isOpen = false),
      drop: () => [client, service].forEach((end) => end.destroy()),
    };
    proxy.links.push(link);
    client.setEncoding('latin1').on('data', (text) => {
      proxy.onSend(text, link);
      if (isOpen) service.write(proxy.rewrite(text), 'latin1');
    });
    service.on('data', (bytes) => isOpen && client.write(bytes));
    for (const [from, to] of [
      [client, service],
      [service, client],
    ]) {
      from.setNoDelay();
      from.on('close', () => isOpen && to.end());
      from.on('error', () => undefined);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const link of proxy.links) link.drop();
  });
  url.port = server.address().port;
  return Object.assign(proxy, { url: url.href });
}
