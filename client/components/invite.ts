import './code.css';
import './invite.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { encode } from 'uqr';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';
import { sectionHead } from './notices.ts';

function qrCode(text: string): TemplateResult {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${msg('QR code of the invite link')}
  >
    <path d=${modules.join('')} />
  </svg>`;
}

/** The three ways into a room: its link, its code and a QR code. */
@customElement('gh-invite')
export class Invite extends LightElement {
  @property() code = '';
  /** The address that friends can reach, where that is not this page's. */
  @property({ attribute: false }) publicUrl: string | null = null;
  @state() private copying: 'idle' | 'done' | 'by-hand' = 'idle';
  @query('input') private field!: HTMLInputElement;

  override render(): TemplateResult {
    const link = new URL(`r/${this.code}`, this.publicUrl ?? document.baseURI).href;
    const hint =
      this.copying === 'by-hand'
        ? msg('The link is selected; copy it from there.')
        : msg('Type it on the home page, or scan.');
    return html`<section class="stack">
      ${sectionHead(msg('Invite'), msg('Anyone with the link can join'))}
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
          <div class="code" role="img" aria-label=${Array.from(this.code).join(' ')}>
            ${Array.from(this.code, (letter) => html`<span>${letter}</span>`)}
          </div>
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
