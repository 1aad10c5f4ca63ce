import { expect, it } from 'vitest';
import { findingsOf } from '../../../client/admin/set-up-check.ts';

const DIRECT = { publicUrl: null, peer: '172.18.0.1', address: '172.18.0.1', forwarding: 'none' };
const [LAN, SITE] = ['http://192.168.1.20:8080/', 'https://example.com/games/'];
const PROXIED = { publicUrl: 'https://example.com/games', forwarding: 'trusted' };

it.each([
  ['a plain LAN server', LAN, {}, true, []],
  ['a proxy that is set up well', SITE, PROXIED, true, []],
  ['no upgrades', SITE, PROXIED, false, ['Upgrade $http_upgrade']],
  [
    'no PUBLIC_URL',
    SITE,
    { forwarding: 'trusted' },
    true,
    ['PUBLIC_URL=https://example.com/games'],
  ],
  ['another PUBLIC_URL', LAN, { publicUrl: SITE }, true, ['PUBLIC_URL=http://192.168.1.20:8080']],
  [
    'an untrusted proxy',
    SITE,
    { ...PROXIED, forwarding: 'untrusted' },
    true,
    ['TRUST_PROXY=172.18.0.1'],
  ],
  ['a silent proxy', SITE, { ...PROXIED, forwarding: 'none' }, true, ['X-Forwarded-For']],
])('gives the lines to change for %s', (_, here, arrival, hasSockets, expected) => {
  const faults = findingsOf({ ...DIRECT, ...arrival }, new URL(here), hasSockets).filter(
    ({ isFine }) => !isFine,
  );
  expect(faults.map(({ lines }) => lines.join())).toEqual(
    expected.map((line) => expect.stringContaining(line)),
  );
});
