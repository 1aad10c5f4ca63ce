import { setTimeout } from 'node:timers/promises';
import * as z from 'zod/mini';
import { PING_EVERY_MS } from '../../shared/protocol/limits.ts';
import { WORKLOADS, type Workload } from '../games/workloads.ts';
import { addressesOf } from '../http/addresses.ts';
import { Crowd, planRooms, type RoomPlan } from '../load/crowd.ts';
import type { Meter } from '../load/meter.ts';
import { parseSettings } from '../settings.ts';
import { parseFlags, wholeNumber, word } from '../typed-text.ts';
import { explained } from './explained.ts';
import { progressBar } from './progress-bar.ts';

const START_SECONDS = 30;
/** Even a room in which nothing happens answers pings. */
const SILENT_SECONDS = PING_EVERY_MS / 1000 + 1;
const workloads = new Map<string, Workload>(Object.entries(WORKLOADS));

const flagsSchema = z.object({
  url: z.optional(
    z.url({ protocol: /^https?$/, error: 'Expected an address such as http://localhost:8080' }),
  ),
  game: word('mixed', ...workloads.keys()),
  players: wholeNumber(1, 20_000),
  watchers: wholeNumber(0, 1000),
  seconds: wholeNumber(1, 3600),
});

export async function loadtest(typedFlags: unknown): Promise<void> {
  const { game, players, watchers, seconds, ...flags } = parseFlags(flagsSchema, typedFlags);
  const settings = parseSettings(process.env);
  const url = new URL(
    (flags.url ?? addressesOf(settings, settings.PORT).local).replace(/\/*$/, '/'),
  );
  const chosen = workloads.get(game);
  const plans = planRooms(chosen ? [chosen] : [...workloads.values()], players);
  plans[0].watchers = watchers;

  const crowd = new Crowd(url);
  try {
    await explained(url.href, async () => {
      if (settings.JOIN_PASSWORD) await crowd.enterPrivateServer(settings.JOIN_PASSWORD);
      await gather(crowd, plans);
    });
    crowd.meter.reset();
    const startMs = performance.now();
    await play(crowd.meter, seconds);
    report(crowd.meter, crowd.bots.length, plans.length, (performance.now() - startMs) / 1000);
  } finally {
    crowd.leave();
  }
}

async function gather(crowd: Crowd, plans: RoomPlan[]): Promise<void> {
  await withBar('Opening rooms', plans.length, (index) => crowd.openRoom(plans[index]));
  for (let waited = 0; !crowd.isPlaying; waited++) {
    if (waited === START_SECONDS)
      throw new Error(`not every match began within ${START_SECONDS} s`);
    await setTimeout(1000);
  }
}

async function play(meter: Meter, seconds: number): Promise<void> {
  let silentSeconds = 0;
  await withBar('Playing', seconds, async () => {
    const { frames } = meter;
    await setTimeout(1000);
    silentSeconds = meter.frames === frames ? silentSeconds + 1 : 0;
    if (silentSeconds >= SILENT_SECONDS)
      throw new Error(`The server sent nothing for ${SILENT_SECONDS} s`);
  });
}

async function withBar(
  label: string,
  steps: number,
  step: (index: number) => Promise<unknown>,
): Promise<void> {
  const bar = progressBar(`${label} {bar} {value} of {total}`);
  bar.start(steps, 0);
  try {
    for (let index = 0; index < steps; index++) {
      await step(index);
      bar.increment();
    }
  } finally {
    bar.stop();
  }
}

function report(meter: Meter, sockets: number, rooms: number, seconds: number): void {
  const each = (count: number): string => (count / sockets / seconds).toFixed(1);
  const [median, worst] = [50, 99].map((percentile) => meter.latenessMs(percentile).toFixed(1));
  const counted = (count: number, noun: string): string =>
    `${count} ${noun}${count === 1 ? '' : 's'}`;
  console.log(
    `${counted(sockets, 'socket')} in ${counted(rooms, 'room')}, for ${seconds.toFixed(1)} s`,
  );
  console.log(
    `Each second, each sent ${each(meter.inputs)} inputs and got ${each(meter.frames)} frames of ${each(meter.bytes)} bytes in all`,
  );
  console.log(
    `Updates arrived ${median} ms after their tick, and ${worst} ms at the 99th percentile`,
  );
  const problems = [...meter.problems].map(
    ([message, count]) => `${JSON.stringify(message)} ${count} times`,
  );
  if (problems.length > 0) throw new Error(`The bots met problems: ${problems.join('; ')}`);
}
