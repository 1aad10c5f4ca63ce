import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { buildApp } from '../../../server/http/app.ts';
import { JsonClient } from './json-client.ts';
import { TestHall } from './test-hall.ts';

const clientDir = fileURLToPath(new URL('../../../dist/client', import.meta.url));

/** The real routes on a real port, in front of a hall whose clock the test steps. */
export async function openSite(settings = {}, path = '/', hallOptions = {}) {
  const world = await TestHall.open({ settings, ...hallOptions });
  const app = await buildApp({
    ...world.core,
    settings: world.settings,
    store: world.store,
    clientDir,
    countErrors: () => 0,
  });
  const url = (await app.listen({ host: '127.0.0.1', port: 0 })) + path;
  onTestFinished(() => app.close());
  return { world, url, stranger: new JsonClient(url), join: (body) => JsonClient.join(url, body) };
}
