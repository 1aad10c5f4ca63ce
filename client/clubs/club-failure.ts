import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { codePath } from '../addresses.ts';
import { explain } from '../locales/errors.ts';
import { failure, notice, noticePage } from '../ui/notices.ts';

/** For a page of a club that cannot be shown. */
export function clubFailure(error: unknown, retry: () => unknown): TemplateResult {
  const isGone =
    error instanceof Refusal && ['no_club', 'clubs_off', 'not_found'].includes(error.code);
  const ways = html`<a class="button solid" href="clubs">${msg('Clubs')}</a>
    <a class="button" href=${codePath()}>${msg('I have a personal code')}</a>`;
  return noticePage(
    msg('Clubs'),
    isGone ? notice(msg('There is no such club'), explain(error), ways) : failure(error, retry),
  );
}
