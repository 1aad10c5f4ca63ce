import { msg, str } from '@lit/localize';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import { getLocale } from './locale.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** As 4:07, or 1:04:07, cut off after `decimals` places of a second. */
export function formatTime(ms: number, decimals: 0 | 1 | 2 = 0): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  const fraction = twoDigits(Math.floor((ms % 1000) / 10)).slice(0, decimals);
  return fraction ? `${whole}.${fraction}` : whole;
}

const numberFormats: Partial<Record<string, Intl.NumberFormat>> = {};

export function formatNumber(value: number): string {
  // Making a format takes far longer than using it, and standings do this on every frame.
  return (numberFormats[getLocale()] ??= new Intl.NumberFormat(getLocale())).format(value);
}

export function formatScore(score: number, scoring: LeaderboardInfo['scoring']): string {
  if (scoring === 'rounds') return score === 1 ? msg('1 round') : msg(str`${score} rounds`);
  return scoring === 'time' ? formatTime(score, 2) : formatNumber(score);
}

export function scoreLabel(scoring: LeaderboardInfo['scoring']): string {
  if (scoring === 'rating') return msg('Rating', { id: 'player-rating' });
  return scoring === 'time' ? msg('Time') : msg('Score');
}

/** The difference of two scores as they are shown, so that it adds up for whoever reads all three. */
export function gapBetween(
  score: number,
  other: number,
  scoring: LeaderboardInfo['scoring'],
): number {
  const shown = (value: number): number => (scoring === 'time' ? value - (value % 10) : value);
  return shown(score) - shown(other);
}

/** A difference between two scores, without its sign. Under a minute, a time is in seconds. */
export function formatGap(gap: number, scoring: LeaderboardInfo['scoring']): string {
  const size = Math.abs(gap);
  if (scoring !== 'time') return formatNumber(size);
  return size < 60_000
    ? msg(str`${(Math.floor(size / 10) / 100).toFixed(2)} s`)
    : formatTime(size, 2);
}

export function formatChange(change: number, scoring: LeaderboardInfo['scoring']): string {
  const sign = change < 0 ? '−' : '+';
  return `${change === 0 ? '±' : sign}${formatGap(change, scoring)}`;
}

/** Rounded up to a minute. */
export function formatWait(ms: number): string {
  const total = Math.max(1, Math.ceil(ms / 60_000));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return hours > 0 ? msg(str`${hours} h ${minutes} min`) : msg(str`${minutes} min`);
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export function formatPlace(place: number): string {
  const form = ordinals.select(place);
  if (form === 'one') return msg(str`${place}st`);
  if (form === 'two') return msg(str`${place}nd`);
  return form === 'few' ? msg(str`${place}rd`) : msg(str`${place}th`);
}

export function formatMoment(iso: string): string {
  return new Date(iso).toLocaleString(getLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatDate(iso: string): string {
  const [date, today] = [new Date(iso), new Date()];
  if (date.toDateString() === today.toDateString()) return msg('Today');
  const year = date.getFullYear() === today.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(getLocale(), { year, month: 'short', day: 'numeric' });
}

/** A date of the server's calendar, such as 2026-03-01, which no time zone may shift. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(getLocale(), { dateStyle: 'medium', timeZone: 'UTC' });
}
