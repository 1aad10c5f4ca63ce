import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { BuiltServer } from '../server/built-server.ts';
import { launchChromium, Visitor } from './visitor.ts';

/** A server and a browser for one suite. Each test's visitors leave after it, and must have met no problem. */
export function useBrowser(settings = {}) {
  const setting = { visitors: [] };
  beforeAll(async () => {
    [setting.server, setting.browser] = await Promise.all([
      BuiltServer.start(settings),
      launchChromium(),
    ]);
  });
  afterEach(async () => {
    const visitors = setting.visitors.splice(0);
    await Promise.all(visitors.map(({ context }) => context.close()));
    expect(visitors.flatMap(({ problems }) => problems)).toEqual([]);
  });
  afterAll(() => Promise.all([setting.browser.close(), setting.server.remove()]));

  setting.visitor = async (options, server = setting.server) => {
    const visitor = await Visitor.arrive(setting.browser, server, options);
    setting.visitors.push(visitor);
    return visitor;
  };
  return setting;
}
