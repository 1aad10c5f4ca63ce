import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const COMMAND_MS = 1000;
const RETRY_MS = 250;
const SILENCE_MS = 3000;

/** Commands fail at once while it is down, because nothing that it carries is worth sending late. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    tls: tlsFor(url),
    lazyConnect: true,
    // It forgets its channels if the connection drops again meanwhile, so the relay does this.
    autoResubscribe: false,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_MS,
    // A Redis that hangs, or whose host vanishes, closes no connection.
    socketTimeout: SILENCE_MS,
    keepAlive: SILENCE_MS,
    retryStrategy: () => RETRY_MS,
  });
  let [fault, isUp]: [Error | undefined, boolean] = [undefined, false];
  redis.on('ready', () => (isUp = true));
  redis.on('error', (error: Error) => {
    if (isUp) log.error({ err: error }, 'Cannot reach Redis; relayed players wait');
    [fault, isUp] = [error, false];
  });
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    if (fault && /self.signed|unable to (verify|get)/.test(fault.message)) {
      fault.message += '; set NODE_EXTRA_CA_CERTS to the file of its authority';
    }
    throw fault ?? error;
  });
  return redis;
}

/** Node names no host in its greeting unless told to, and a provider's gateway routes by that name. */
function tlsFor(url: string): ConnectionOptions | undefined {
  if (!url.startsWith('rediss:')) return undefined;
  const { hostname } = new URL(url);
  return isIP(hostname.replace(/^\[|\]$/g, '')) ? {} : { servername: hostname };
}
