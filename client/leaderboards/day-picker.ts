import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { addDays } from '../addresses.ts';
import { formatDay } from '../locales/format.ts';
import { icon } from '../ui/icons.ts';

/** Steps through the days up to today, which is the one that has no `date`. */
export function dayPicker(
  today: string,
  date: string | undefined,
  linkTo: (date?: string) => string,
): TemplateResult {
  const stepTo = (days: number): string => {
    const other = addDays(date ?? today, days);
    return linkTo(other < today ? other : undefined);
  };
  return html`<nav class="picker" aria-label=${msg('Day')}>
    <a href=${stepTo(-1)} aria-label=${msg('Day before')}>${icon('left')}</a>
    <span aria-current="true">${date ? formatDay(date) : msg('Today')}</span>
    <a href=${stepTo(1)} aria-label=${msg('Day after')} ?hidden=${!date}>${icon('right')}</a>
    <a href=${linkTo()} ?hidden=${!date}>${msg('Today')}</a>
  </nav>`;
}
