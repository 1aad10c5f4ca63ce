import { it } from 'vitest';
import { ticksToMs } from '../../shared/match/time.ts';
import { range } from '../../shared/range.ts';
import { BuiltServer } from '../support/server/built-server.ts';
import { crashOnce } from './round.ts';

const ROUNDS = Number(process.env.CRASHES ?? 50);

it.concurrent.for(['SIGKILL', 'SIGTERM'])(
  `%s, ${ROUNDS} times on one database`,
  { timeout: ROUNDS * 60_000 },
  async (signal, { expect, onTestFinished }) => {
    const server = await BuiltServer.start();
    onTestFinished(() => server.remove());
    const rounds = [];
    for (const round of range(ROUNDS)) {
      rounds.push(await crashOnce(server, signal, round));
      if (rounds.length % 10 === 0) console.log(`${signal}: ${rounds.length} done`);
    }

    const lostMs = ticksToMs(Math.max(...rounds.map(({ lostTicks }) => lostTicks)));
    const stopMs = Math.round(Math.max(...rounds.map((round) => round.stopMs)));
    const results = rounds.reduce((sum, round) => sum + round.results, 0);
    console.log(
      `${signal}: ${results} results shown and stored once; ` +
        `at worst ${lostMs} ms of play lost, and ${stopMs} ms to stop`,
    );
    expect.soft(lostMs).toBeLessThanOrEqual(1000);
    expect.soft(stopMs).toBeLessThan(5000);
  },
);
