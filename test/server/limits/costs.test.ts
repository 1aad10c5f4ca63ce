import { expect, it } from 'vitest';
import { ROUTE_COSTS } from '../../../server/http/route-costs.ts';
import { MESSAGE_COSTS } from '../../../server/limits/costs.ts';
import { clientMessageSchema } from '../../../shared/protocol/client-messages.ts';
import { MESSAGES } from '../../bench/neighbours/abuses.ts';
import { openSite } from '../../support/server/test-site.ts';

it('every message has a stated cost, and is in the neighbours benchmark', () => {
  const types = clientMessageSchema.def.options.map(({ shape }) => shape.type.def.values[0]).sort();
  expect(Object.keys(MESSAGE_COSTS).sort()).toEqual([...types, 'heartbeat'].sort());
  expect(Object.keys(MESSAGES).sort()).toEqual(types);
});

it('every route has a stated cost', async () => {
  const { stranger } = await openSite({
    JOIN_PASSWORD: 'sesame',
    METRICS_TOKEN: 'secret',
    OIDC_ISSUER: 'http://127.0.0.1:1',
    OIDC_CLIENT_ID: 'gridhall',
  });
  stranger.pass = (await stranger.request('POST', 'api/pass', { password: 'sesame' })).body.pass;
  const { paths } = await stranger.get('api/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { tags }]) =>
      tags?.includes('pages') ? [] : `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
  const stated = Object.keys(ROUTE_COSTS).filter((route) => !/^GET .(assets|app)\//.test(route));
  expect(stated.sort()).toEqual(routes.sort());
});
