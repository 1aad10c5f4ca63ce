import { expect, it } from 'vitest';
import { Scheduler } from '../../../server/time/scheduler.ts';
import { range } from '../../../shared/range.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { randomFrom } from '../../support/games/matches.ts';

function setUp() {
  const [clock, errors] = [new FakeClock(), []];
  return { clock, errors, scheduler: new Scheduler(clock, (error) => errors.push(error)) };
}

it('rings each alarm once, at the time it was last set to, from one timer', async () => {
  const { clock, scheduler } = setUp();
  const [random, wanted, rung] = [randomFrom(1), new Map(), new Map()];
  const alarms = range(200).map((id) =>
    scheduler.alarm(() => rung.set(id, [...(rung.get(id) ?? []), clock.nowMs])),
  );
  for (let change = 0; change < 1000; change++) {
    const [id, atMs] = [random.below(200), random.below(5) ? random.below(50) : Infinity];
    alarms[id].set(atMs);
    if (atMs === Infinity) wanted.delete(id);
    else wanted.set(id, [atMs]);
  }
  expect(clock.timers).toHaveLength(1);
  await clock.pass(100);
  expect(rung).toEqual(wanted);
  expect([scheduler.size, clock.timers.length]).toEqual([0, 0]);
});

it('goes on after an alarm that throws', async () => {
  const { clock, errors, scheduler } = setUp();
  const rung = [];
  scheduler.alarm(() => JSON.parse('{')).set(5);
  scheduler.alarm(() => rung.push(clock.nowMs)).set(5);
  await clock.pass(5);
  expect([errors.length, rung]).toEqual([1, [5]]);
});

it('rings what is overdue between two messages, and only once', async () => {
  const [clock, rung] = [new FakeClock(), []];
  const scheduler = new Scheduler(clock, expect.unreachable);
  for (const atMs of [100, 300]) scheduler.alarm(() => rung.push(clock.now())).set(atMs);
  for (const ms of [105, 20, 20]) {
    clock.jump(ms);
    scheduler.catchUp();
  }
  await clock.pass(1000);
  expect(rung).toEqual([125, 300]);
});
