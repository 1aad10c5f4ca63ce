import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { BuiltServer } from '../../support/server/built-server.ts';
import { JsonClient } from '../../support/server/json-client.ts';

const SCRIPT = fileURLToPath(new URL('../../../docs/example-bot.js', import.meta.url));

it('the example bot finishes a foggy maze beside one of the server’s own', async () => {
  const server = await BuiltServer.start();
  onTestFinished(() => server.remove());
  const ann = await JsonClient.join(server.url);
  const code = await ann.createRoom('maze', 'race', {
    width: 7,
    height: 6,
    fog: true,
    seed: 'bots',
  });
  const host = ann.connect(code, '&watch=1');
  await host.until('room');
  host.send({ type: 'addBot', strength: 'hard' });
  await host.until('room', ({ seats }) => seats.length === 1);
  const running = promisify(execFile)(process.execPath, [SCRIPT, `${server.url}r/${code}`]);
  await host.until('room', ({ seats }) => seats[1]?.ready);
  host.send({ type: 'start' });
  const { stdout } = await running;
  expect(stdout).toMatch(/name: 'Right hand'[^]*score: \d+/);
  const { log } = await ann.get(`api/matches/${(await host.until('result')).matchId}/replay`);
  expect(log.some(([, seat]) => seat === 0)).toBe(true);
});
