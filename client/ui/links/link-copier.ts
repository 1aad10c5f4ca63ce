import { msg } from '@lit/localize';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { icon } from '../icons.ts';

/** A link in a field, and the button that copies it. Its host decides where each goes. */
export class LinkCopier {
  private copying: 'idle' | 'done' | 'by-hand' = 'idle';
  private readonly field = createRef<HTMLInputElement>();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** What to say in place of the usual words, once the browser has refused to copy. */
  get advice(): string | undefined {
    if (this.copying !== 'by-hand') return undefined;
    return msg('The link is selected; copy it from there.');
  }

  renderField(label: string, link: string): TemplateResult {
    return html`<input
      class="field"
      readonly
      aria-label=${label}
      .value=${link}
      ${ref(this.field)}
      @focus=${() => this.field.value?.select()}
    />`;
  }

  renderButton(label = msg('Copy link')): TemplateResult {
    return html`<button class="button solid" @click=${() => this.copy()}>
      ${this.copying === 'done' ? [icon('check'), msg('Copied')] : [icon('copy'), label]}
    </button>`;
  }

  private copy(): void {
    this.field.value?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API needs HTTPS, which a LAN address lacks
    this.copying = document.execCommand('copy') ? 'done' : 'by-hand';
    this.host.requestUpdate();
  }
}
