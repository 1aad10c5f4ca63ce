import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';

/** A modal dialog whose content follows its owner's state. It is open for as long as it is rendered. */
@customElement('gh-modal-dialog')
export class ModalDialog extends LightElement {
  @property() heading = '';
  @property({ attribute: false }) content: unknown;
  @property({ attribute: false }) onClose!: () => void;
  @query('dialog') private dialog!: HTMLDialogElement;

  override render(): TemplateResult {
    return html`<dialog aria-label=${this.heading} @close=${this.onClose}>
      <div class="stack">
        <form method="dialog" class="row">
          <h2 class="push">${this.heading}</h2>
          <button class="button quiet square" aria-label=${msg('Close')}>${icon('close')}</button>
        </form>
        ${this.content}
      </div>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }
}
