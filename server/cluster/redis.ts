import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const COMMAND_MS = 1000;
const RETRY_MS = 250;
const SILENCE_MS = 3000;

/** Commands fail at once while it is down, because nothing that it carries is worth sending late. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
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
    throw fault ?? error;
  });
  return redis;
}
