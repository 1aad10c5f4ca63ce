import { html, nothing, type TemplateResult } from 'lit';
import { ticksToMs } from '../../shared/match/time.ts';
import { formatTime } from '../locales/format.ts';

export interface Stat {
  label: string;
  value: unknown;
}

/** In a `hud`, the first figure is the large one. */
export function statList(className: string, stats: Stat[]): TemplateResult {
  return html`<dl class="stats ${className}">
    ${stats.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd translate="no">${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export function clockFace(ticks: number, showsTenths: boolean): TemplateResult {
  const [whole, tenths] = formatTime(ticksToMs(Math.max(0, ticks)), 1).split('.');
  return html`<span role="timer"
    >${whole}${showsTenths ? html`<small>.${tenths}</small>` : nothing}</span
  >`;
}
