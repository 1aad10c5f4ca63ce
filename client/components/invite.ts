import './invite.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';
import { sectionHead } from './notices.ts';
import { codeCells, inviteLink, qrCode } from './qr-code.ts';

/** The three ways into a room: its link, its code and a QR code. */
@customElement('gh-invite')
export class Invite extends LightElement {
  @property() code = '';
  @property({ type: Boolean }) isLocked = false;
  @property({ attribute: false }) publicUrl: string | null = null;
  @state() private copying: 'idle' | 'done' | 'by-hand' = 'idle';
  @query('input') private field!: HTMLInputElement;

  override render(): TemplateResult {
    const link = inviteLink(this.code, this.publicUrl);
    const hint =
      this.copying === 'by-hand'
        ? msg('The link is selected; copy it from there.')
        : msg('Type it on the home page, or scan.');
    return html`<section class="stack">
      ${sectionHead(msg('Invite'), this.isLocked ? msg('Nobody new can join') : msg('Anyone with the link can join'))}
      <div class="invite">
        <input
          class="field"
          readonly
          aria-label=${msg('Invite link')}
          .value=${link}
          @focus=${() => this.field.select()}
        />
        <button class="button solid" @click=${this.copy}>
          ${this.copying === 'done' ? [icon('check'), msg('Copied')] : [icon('copy'), msg('Copy link')]}
        </button>
        <div class="stack">
          <b>${msg('Room code')}</b>
          ${codeCells(this.code)}
          <p class="muted" role="status">${hint}</p>
        </div>
        ${qrCode(link)}
      </div>
    </section>`;
  }

  private copy(): void {
    this.field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API needs HTTPS, which a LAN address lacks
    this.copying = document.execCommand('copy') ? 'done' : 'by-hand';
  }
}
