import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { openSession } from '../../net/session.ts';
import { showDialog } from '../dialogs.ts';
import { LightElement } from '../light-element.ts';
import { LinkCopier } from './link-copier.ts';
import { publicLink } from './qr-code.ts';

interface Sharing {
  title: string;
  text: string;
  /** Names the field. */
  label: string;
  path: string;
}

/** Offers a link to one of this site's pages, at the address that friends can reach. */
export async function shareLink({ title, text, label, path }: Sharing): Promise<void> {
  const { publicUrl } = await openSession();
  const link = publicLink(path, publicUrl);
  await showDialog(
    title,
    () =>
      html`<gh-share-link
        class="stack"
        .link=${link}
        .text=${text}
        .label=${label}
      ></gh-share-link>`,
  );
}

@customElement('gh-share-link')
export class ShareLink extends LightElement {
  @property() link = '';
  @property() text = '';
  @property() label = '';
  private readonly copier = new LinkCopier(this);

  override render(): TemplateResult {
    const { copier } = this;
    return html`<p class="muted" role="status">${copier.advice ?? this.text}</p>
      ${copier.renderField(this.label, this.link)}
      <div class="row even">
        <button class="button" @click=${() => this.closest('dialog')?.close()}>
          ${msg('Close')}
        </button>
        ${copier.renderButton()}
      </div>`;
  }

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }
}
