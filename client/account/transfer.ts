import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { TRANSFER_MINUTES } from '../../shared/protocol/limits.ts';
import { codePath } from '../addresses.ts';
import { api } from '../net/api.ts';
import type { OpenSession } from '../net/session.ts';
import { showDialog } from '../ui/dialogs.ts';
import { publicLink, qrCode } from '../ui/links/qr-code.ts';

export function transferForm({ publicUrl }: OpenSession): TemplateResult {
  const show = async (): Promise<undefined> => {
    const { code } = await api.transferCode();
    const address = publicLink(codePath(), publicUrl);
    void showDialog(
      msg('Another device'),
      () =>
        html`<div class="stack transfer">
          ${qrCode(publicLink(codePath(code), publicUrl))} <b translate="no">${code}</b>
          <p class="muted">
            ${msg(str`Scan this, or type the code at ${address}. It works once, within ${TRANSFER_MINUTES} minutes. Whoever has it can become you.`)}
          </p>
          <form method="dialog" class="row even">
            <button class="button">${msg('Close')}</button>
          </form>
        </div>`,
    );
  };
  return html`<gh-action-form .label=${msg('Show a code')} .action=${show}></gh-action-form>`;
}
