import { expect, it } from 'vitest';
import { ServerClock } from '../../../client/net/server-clock.ts';
import { range } from '../../../shared/range.ts';

/** The server's clock is 1,000 ms ahead, and a message takes 20 ms each way. */
function offsetAfter({ jumpMs = 0, upMs = 20, downMs = 20 }) {
  const clock = new ServerClock();
  for (const atMs of range(9).map((ping) => ping * 5000))
    clock.record(atMs, atMs + 1020, atMs + 40);
  clock.record(50_000, 51_000 + jumpMs + upMs, 50_000 + upMs + downMs);
  return clock.arrivalOffsetMs;
}

it.each([10_000, 300, -10_000])('follows a jump of %i ms at the first ping', (jumpMs) => {
  expect(offsetAfter({ jumpMs })).toBe(1020 + jumpMs);
});

it.each([{ upMs: 4000 }, { downMs: 4000 }, { upMs: 1, downMs: 1 }])(
  'is not moved by one ping that takes %j',
  (delays) => {
    expect(offsetAfter(delays)).toBe(1020);
  },
);
