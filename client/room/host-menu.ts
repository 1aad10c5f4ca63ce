import '../ui/modal-dialog.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';

/** The room's name in the bar above a board, as a button that opens what the host can do. */
@customElement('gh-host-menu')
export class HostMenu extends LightElement {
  @property() label = '';
  @property({ type: Boolean }) isLocked = false;
  @property({ attribute: false }) content: unknown;
  @property({ attribute: false }) onOpen!: () => void;
  @state() private isOpen = false;

  override render(): TemplateResult {
    return html`<button class="button quiet" aria-haspopup="dialog" @click=${this.open}>
        ${icon(this.isLocked ? 'locked' : 'unlocked')} <span>${this.label}</span>
      </button>
      ${this.isOpen ? this.renderDialog() : nothing}`;
  }

  private renderDialog(): TemplateResult {
    return html`<gh-modal-dialog
      .heading=${this.label}
      .content=${this.content}
      .onClose=${() => (this.isOpen = false)}
    ></gh-modal-dialog>`;
  }

  private open(): void {
    this.onOpen();
    this.isOpen = true;
  }
}
