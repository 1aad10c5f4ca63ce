import './invite.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SessionWatcher } from '../../net/session.ts';
import { LightElement } from '../../ui/light-element.ts';
import { LinkCopier } from '../../ui/links/link-copier.ts';
import { sectionHead } from '../../ui/notices.ts';
import { addressForm, changeAddress } from '../../ui/links/address-form.ts';
import { codeCells, publicLink, qrCode } from '../../ui/links/qr-code.ts';

/** The three ways into a room: its link, its code and a QR code. */
@customElement('gh-invite')
export class Invite extends LightElement {
  @property() code = '';
  @property({ type: Boolean }) isLocked = false;
  @property({ type: Boolean }) isForClub = false;
  private readonly session = new SessionWatcher(this);
  private readonly copier = new LinkCopier(this);

  override render(): TemplateResult | undefined {
    if (!this.session.value) return undefined;
    const { publicUrl, asksAddress } = this.session.value;
    const link = publicLink(`r/${this.code}`, publicUrl);
    const hint = this.copier.advice ?? msg('Type it on the home page, or scan.');
    const whoCan = this.isForClub
      ? msg('Only the club’s members can join')
      : msg('Anyone with the link can join');
    return html`<section class="stack">
      ${sectionHead(msg('Invite'), this.isLocked ? msg('Nobody new can join') : whoCan)}
      ${asksAddress && !publicUrl ? addressForm() : undefined}
      <div class="invite">
        ${this.copier.renderField(msg('Invite link'), link)} ${this.copier.renderButton()}
        <div class="stack">
          <b>${msg('Room code')}</b>
          ${codeCells(this.code)}
          <p class="muted" role="status">${hint}</p>
          ${asksAddress && publicUrl ? html`<button class="button" @click=${changeAddress}>${msg('Change the address')}</button>` : undefined}
        </div>
        ${qrCode(link)}
      </div>
    </section>`;
  }
}
