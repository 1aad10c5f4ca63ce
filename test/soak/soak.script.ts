import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { ABANDON_MS } from '../../server/rooms/people/absences.ts';
import { BuiltServer } from '../support/server/built-server.ts';
import { Crowd } from './crowd.ts';

const MINUTE_MS = 60_000;
const MIB = 1024 * 1024;

const SOAK_MS = Number(process.env.SOAK_MINUTES ?? 20) * MINUTE_MS;
const WARM_UP_MS = MINUTE_MS;
const EMPTYING_MS = ABANDON_MS + 2 * MINUTE_MS;
/** For caches that are bounded but not yet full, such as that of the players who last left. */
const HEAP_SLACK_BYTES = 2 * MIB;

async function census({ process: { child, output } }, label) {
  const from = output.stdout.length;
  const answer = () => /Census: (.*)\n/.exec(output.stdout.slice(from))?.[1];
  child.kill('SIGUSR2');
  while (!answer()) await once(child.stdout, 'data');
  const { alive, dataBytes, codeBytes, residentBytes } = JSON.parse(answer());
  const [data, code, resident] = [dataBytes, codeBytes, residentBytes].map(
    (bytes) => `${(bytes / MIB).toFixed(2)} MiB`,
  );
  console.log(
    `${label}: ${JSON.stringify(alive)}, data ${data}, code ${code}, resident ${resident}`,
  );
  return { alive, dataBytes };
}

/** Lets a crowd visit, and then waits for the rooms that it left behind to expire. */
async function visitAndEmpty(server, label, durationMs) {
  const crowd = new Crowd(server.url);
  await crowd.visitFor(durationMs);
  console.log(`${label}, visitors: ${JSON.stringify(crowd.counts)}`);
  const busy = await census(server, `${label}, as they leave`);
  const deadlineMs = performance.now() + EMPTYING_MS;
  await sleep(ABANDON_MS);
  let empty;
  do {
    await sleep(15_000);
    empty = await census(server, `${label}, afterwards`);
  } while (empty.alive.rooms > 0 && performance.now() < deadlineMs);
  return { counts: crowd.counts, busy, empty };
}

it(
  'ends with the rooms, timers and heap that it began with',
  { timeout: WARM_UP_MS + SOAK_MS + 2 * EMPTYING_MS + 5 * MINUTE_MS },
  async () => {
    const server = await BuiltServer.start({
      NODE_OPTIONS: `--expose-gc --import=${new URL('census.js', import.meta.url)}`,
      RATE_LIMIT: 'off',
      LOG_LEVEL: 'warn',
    });
    onTestFinished(() => server.remove());

    const cold = await census(server, 'At the start');
    // A heap grows while its code is first run, so it is measured from after a rehearsal.
    const { empty: warm } = await visitAndEmpty(server, 'Warm-up', WARM_UP_MS);
    const { counts, busy, empty } = await visitAndEmpty(server, 'Soak', SOAK_MS);

    expect.soft(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([]);
    expect.soft(busy.alive.rooms).toBeGreaterThan(0);
    expect.soft(empty.alive).toEqual({ ...cold.alive, timers: warm.alive.timers });
    expect.soft(empty.dataBytes).toBeLessThan(warm.dataBytes + HEAP_SLACK_BYTES);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  },
);
