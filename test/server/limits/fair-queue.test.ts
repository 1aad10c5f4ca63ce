import { expect, it } from 'vitest';
import { FairQueue } from '../../../server/limits/fair-queue.ts';
import { range } from '../../../shared/range.ts';
import { FakeClock } from '../../support/fake-clock.ts';

it.each([
  ['another address', { address: 'b', key: 'room 0' }, (nth) => `room ${nth}`],
  ['another room of the same address', { address: 'a', key: 'mine' }, () => 'theirs'],
])('a job from %s does not wait behind a long queue', async (_, asker, keyOf) => {
  const clock = new FakeClock();
  const queue = new FairQueue(1, clock);
  const work = () => new Promise((done) => clock.after(50, () => done(clock.nowMs)));
  const long = range(200).map((nth) => queue.run({ address: 'a', key: keyOf(nth) }, work));
  await clock.pass(120);
  const own = queue.run(asker, work);
  await clock.pass(20_000);
  expect([await own, Math.max(...(await Promise.all(long)))]).toEqual([200, 10_050]);
});

it('keeps a slot for others while one address has slow jobs', async () => {
  const queue = new FairQueue(4);
  for (const _ of range(10)) void queue.run({ address: 'a', key: '' }, () => new Promise(() => 0));
  expect(await queue.run({ address: 'b', key: '' }, async () => 'done')).toBe('done');
});
