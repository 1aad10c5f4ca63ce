import { expect, it } from 'vitest';
import { dayAt, endOfDay, spanAt } from '../../../server/time/calendar.ts';
import { range } from '../../../shared/range.ts';

const HOUR_MS = 3_600_000;

it.each([
  ['America/Havana', '2026-11-01'],
  ['America/Havana', '2026-03-08'],
  ['Atlantic/Azores', '2026-10-25'],
  ['Atlantic/Azores', '2026-03-29'],
  ['America/Santiago', '2026-04-05'],
  ['Europe/Paris', '2026-10-25'],
])('gives each hour one day, week and month as the clocks of %s change on %s', (zone, change) => {
  for (const atMs of range(72).map((hour) => Date.parse(change) + (hour - 30) * HOUR_MS)) {
    for (const period of ['day', 'week', 'month']) {
      const span = spanAt(period, atMs, zone);
      const ends = [span.from, span.until - 1].map((ms) => spanAt(period, ms, zone));
      expect([...ends, span.from <= atMs && atMs < span.until]).toEqual([span, span, true]);
    }
    const [day, { from, until }] = [dayAt(atMs, zone), spanAt('day', atMs, zone)];
    const isThatDay = [from - 1, from, until - 1, until].map((ms) => dayAt(ms, zone) === day);
    expect([isThatDay, endOfDay(day, zone)]).toEqual([[false, true, true, false], until]);
  }
});
