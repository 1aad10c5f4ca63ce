import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { basePathOf, urlOf } from '../http/addresses.ts';
import { parseSettings } from '../settings.ts';
import { explained } from './explained.ts';

const PATIENCE_MS = 5000;
const LOOPBACK_FOR = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/**
 * The database counts only if asked for. A supervisor restarts or cuts off a server that fails
 * this check, which would end the play that goes on through a database's faults.
 */
export async function healthcheck({ database }: { database?: boolean }): Promise<void> {
  const settings = parseSettings(process.env);
  const { HOST, PORT } = settings;
  const site = urlOf(LOOPBACK_FOR.get(HOST) ?? HOST, PORT, basePathOf(settings));
  const url = site + (database ? 'healthz' : 'readyz');
  await explained(url, async () => {
    const response = await ask(url);
    const body = await text(response);
    if (body === JSON.stringify({ status: 'ok' })) return;
    throw new Error(`it answers ${response.statusCode ?? ''} ${body.slice(0, 200)}`);
  });
  console.log('ok');
}

/** Not `fetch`, which refuses some ports, such as 6000 and 10080. */
function ask(url: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = get(url, { agent: false, timeout: PATIENCE_MS }, resolve);
    request.on('error', reject);
    request.on('timeout', () => request.destroy(new Error(`no answer in ${PATIENCE_MS / 1000} s`)));
  });
}
