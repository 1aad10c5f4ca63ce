import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Cup } from '../../shared/protocol/cups.ts';
import { cupPath } from '../addresses.ts';
import { api } from '../net/api.ts';
import { icon } from '../ui/icons.ts';
import { shareLink } from '../ui/links/share-link.ts';
import { refusedByWeChat } from '../ui/wechat.ts';

export function csvLink({ id }: Cup): TemplateResult {
  return html`<a
    class="button"
    href=${api.cupCsvUrl(id)}
    download="cup.csv"
    @click=${refusedByWeChat}
  >
    ${icon('drop')} ${msg('Download CSV')}
  </a>`;
}

export function shareButton({ id }: Cup): TemplateResult {
  const share = (): Promise<void> =>
    shareLink({
      title: msg('Share this cup'),
      text: msg('The link opens its table and its replays, and lasts.'),
      label: msg('Link to this cup'),
      path: cupPath(id),
    });
  return html`<button class="button" @click=${share}>${icon('copy')} ${msg('Share')}</button>`;
}
