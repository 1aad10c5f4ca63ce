import { readFileSync } from 'node:fs';
import { createSecureContext, createServer } from 'node:tls';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectRedis } from '../../server/cluster/redis.ts';
import { Relay } from '../../server/cluster/relay.ts';
import { temporaryFolder } from '../support/server/built-server.ts';
import { certify } from '../support/services/certificate.ts';
import { redisPath } from '../support/services/programs.ts';
import { startRedis } from '../support/services/redis.ts';
import { startProxy } from '../support/services/tcp-proxy.ts';

async function connect(url) {
  const connection = await connectRedis(url, pino({ level: 'silent' }));
  onTestFinished(() => connection.disconnect());
  return connection;
}

describe.skipIf(!redisPath)('Redis', () => {
  let redis;
  beforeAll(async () => (redis = await startRedis()));
  afterAll(() => redis.stop());

  it.each(['drop', 'vanish'])(
    'is heard again if connections %s as the relay subscribes anew',
    async (fate) => {
      const proxy = await startProxy(redis.url);
      const [publisher, subscriber] = [await connect(redis.url), await connect(proxy.url)];
      const heard = [];
      const listener = { message: (_, message) => heard.push(message), lose: () => undefined };
      const relay = new Relay(fate, { publisher, subscriber }, listener);
      await relay.listen();

      const connectedMeanwhile = [];
      proxy.onSend = (text, link) => {
        if (text.includes('subscribe') && connectedMeanwhile.push(relay.isConnected) === 1)
          link[fate]();
      };
      proxy.links[0].drop();
      await expect.poll(() => connectedMeanwhile).toEqual([false, false]);
      await expect.poll(() => relay.isConnected).toBe(true);
      relay.send(fate, ['offers', []]);
      await expect.poll(() => heard).toEqual([['offers', []]]);
    },
  );

  it('names its host to a TLS gateway, and says how to trust a private certificate', async () => {
    const folder = temporaryFolder();
    onTestFinished(folder.remove);
    const { cert, key } = certify(folder.path, 'localhost');
    const context = createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
    // It has a certificate only for those that name the host.
    const gateway = createServer({ SNICallback: (_, answer) => answer(null, context) });
    const { url } = await startProxy(redis.url, gateway);
    await expect(connect(url.replace('redis://127.0.0.1', 'rediss://localhost'))).rejects.toThrow(
      /self.signed.*; set NODE_EXTRA_CA_CERTS/,
    );
  });
});
