import './code-sheet.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CodeSlip } from '../../shared/protocol/api/clubs.ts';
import { codePath } from '../addresses.ts';
import { confirmed } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';
import { publicLink, qrCode } from '../ui/links/qr-code.ts';
import type { ClubContext } from './club-context.ts';

/** By club. The server cannot give them again, so they outlast a visit to another page. */
const newSlips = new Map<string, CodeSlip[]>();

const holdPage = (event: Event): void => event.preventDefault();

export const slipsOf = (clubId: string): CodeSlip[] => newSlips.get(clubId) ?? [];

export function keepSlips(clubId: string, slips: CodeSlip[]): void {
  if (slips.length > 0) newSlips.set(clubId, slips);
  else newSlips.delete(clubId);
  if (newSlips.size > 0) window.addEventListener('beforeunload', holdPage);
  else window.removeEventListener('beforeunload', holdPage);
}

/** Personal codes, to print and cut apart. */
@customElement('gh-code-sheet')
export class CodeSheet extends LightElement {
  @property({ attribute: false }) context!: ClubContext;
  @property({ attribute: false }) slips: CodeSlip[] = [];
  private isPrinted = false;

  override connectedCallback(): void {
    super.connectedCallback();
    window.scrollTo(0, 0);
  }

  override render(): TemplateResult {
    const { club, session } = this.context;
    const address = publicLink(codePath(), session.publicUrl).replace(/^\w+:\/\//, '');
    const slip = ({ player, code }: CodeSlip): TemplateResult =>
      html`<li>
        ${qrCode(publicLink(codePath(code), session.publicUrl))}
        <div>
          <h2><bdi>${player.name}</bdi></h2>
          <p><bdi>${club.name}</bdi></p>
          <b translate="no">${code}</b>
          <p>${msg(str`Scan, or type it at ${address}`)}</p>
        </div>
      </li>`;
    return html`<main class="page code-sheet">
      <header class="row wrap">
        <div class="push">
          <h1>${msg('Personal codes')}</h1>
          <p class="muted">
            ${msg('They are shown only now. Print or save this page; a lost code can be replaced.')}
          </p>
        </div>
        <button class="button large" @click=${this.close}>${msg('Done')}</button>
        <button class="button solid large" @click=${this.print}>${msg('Print')}</button>
      </header>
      <ul>
        ${this.slips.map(slip)}
      </ul>
    </main>`;
  }

  private readonly print = (): void => {
    this.isPrinted = true;
    window.print();
  };

  private readonly close = async (): Promise<void> => {
    const text = msg('These codes cannot be shown again.');
    if (this.isPrinted || (await confirmed(msg('Close without printing?'), text, msg('Close'))))
      this.context.showCodes([]);
  };
}
