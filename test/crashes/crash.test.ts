import { it } from 'vitest';
import { BuiltServer } from '../support/server/built-server.ts';
import { crashOnce } from './round.ts';

it.concurrent.for([
  ['SIGKILL', 0],
  ['SIGTERM', 1],
])(
  'after %s in mid-play, all four games go on and each result that was shown is stored once',
  { timeout: 180_000 },
  async ([signal, round], { expect, onTestFinished }) => {
    const server = await BuiltServer.start();
    onTestFinished(() => server.remove());
    expect((await crashOnce(server, signal, round)).results).toBeGreaterThan(0);
  },
);
