import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Standing } from '../../shared/match/placing.ts';
import type { Scoring } from '../../shared/match/rules.ts';
import { formatScore, formatTime } from '../locales/format.ts';

/** A standing's score, or why it has none. */
export function figureOf({ score, resigned }: Standing, scoring: Scoring): string {
  if (score !== null) return formatScore(score, scoring);
  return resigned ? msg('Gave up') : msg('No finish');
}

/** Why a time is longer than the clock on its board showed. */
export function pausedNote({ pausedMs }: Standing): TemplateResult | undefined {
  if (!pausedMs) return undefined;
  return html`<p class="caption">${msg(str`Includes ${formatTime(pausedMs, 1)} paused`)}</p>`;
}
