import { DateTime } from 'luxon';
import type { Period } from '../../shared/protocol/leaderboards.ts';

// Days, weeks and months are worked out from times when asked for, so nothing runs at midnight.

export interface Span {
  from: number;
  until: number;
}

export function spanAt(period: Exclude<Period, 'all'>, atMs: number, zone: string): Span {
  const time = DateTime.fromMillis(atMs, { zone });
  return { from: time.startOf(period).toMillis(), until: time.endOf(period).toMillis() + 1 };
}

/** As 2026-12-25. */
export function dayAt(atMs: number, zone: string): string {
  return DateTime.fromMillis(atMs, { zone }).toFormat('yyyy-MM-dd', { locale: 'en' });
}

export function endOfDay(day: string, zone: string): number {
  return DateTime.fromISO(day, { zone }).endOf('day').toMillis() + 1;
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - 1, 'UTC');
}

export const DAY_MS = 24 * 60 * 60_000;
