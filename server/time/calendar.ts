import { DateTime } from 'luxon';
import type { Period } from '../../shared/protocol/api/leaderboards.ts';
import { range } from '../../shared/range.ts';

// Days, weeks and months are worked out from times when asked for, so nothing runs at midnight.

export interface Span {
  from: number;
  until: number;
}

export function spanAt(period: Exclude<Period, 'all'>, atMs: number, zone: string): Span {
  const date = DateTime.fromMillis(atMs, { zone }).toUTC(0, { keepLocalTime: true });
  const first = date.startOf(period);
  return { from: midnightOf(first, zone), until: midnightOf(first.plus({ [period]: 1 }), zone) };
}

/** Where the clocks go back from one o'clock, a date has two midnights, and begins at the first. */
function midnightOf(date: DateTime, zone: string): number {
  const midnights = date.setZone(zone, { keepLocalTime: true }).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}

/** As 2026-12-25. */
export function dayAt(atMs: number, zone: string): string {
  return DateTime.fromMillis(atMs, { zone }).toFormat('yyyy-MM-dd', { locale: 'en' });
}

export function endOfDay(day: string, zone: string): number {
  return midnightOf(DateTime.fromISO(day, { zone: 'UTC' }).plus({ day: 1 }), zone);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - 1, 'UTC');
}

/** 0 for a Monday. */
export function weekdayOf(day: string): number {
  return DateTime.fromISO(day, { zone: 'UTC' }).weekday - 1;
}

/** From Monday to Sunday. */
export function daysOfWeek(day: string): string[] {
  return range(7).map((weekday) =>
    dayAt(Date.parse(day) + (weekday - weekdayOf(day)) * DAY_MS, 'UTC'),
  );
}

export const DAY_MS = 24 * 60 * 60_000;
