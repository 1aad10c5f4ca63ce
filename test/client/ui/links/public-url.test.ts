import { expect, it } from 'vitest';
import { parsePublicUrl } from '../../../../client/ui/links/public-url.ts';

it.each([
  ['192.168.1.20', 'http://192.168.1.20:9000/'],
  [' １９２。168。1。20 ', 'http://192.168.1.20:9000/'],
  ['pi.local:80', 'http://pi.local/'],
  ['[fd00::20]', 'http://[fd00::20]:9000/'],
  ['https://games.example/r/K7MQ4X', 'https://games.example/'],
  ['', undefined],
  ['my computer', undefined],
  ['192.168.1.300', undefined],
  ['ftp://pi', undefined],
])('reads the address "%s" as %s', (typed, url) => {
  expect(parsePublicUrl(typed, 'http://localhost:9000/')).toBe(url);
});
