import '../room-code.css';
import './qr-code.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../light-element.ts';

/** `publicUrl` is the address that friends can reach, where that is not this page's. */
export function publicLink(path: string, publicUrl: string | null): string {
  return new URL(path, publicUrl ?? document.baseURI).href;
}

/** The encoder loads on demand. Without it the place stays empty; the code beside it still works. */
@customElement('gh-qr-code')
export class QrCode extends LightElement {
  @property() link = '';
  private readonly modules = new Task(
    this,
    async ([link]) => (await import('./qr-modules.ts')).qrModules(link),
    () => [this.link],
  );

  override render(): unknown {
    return this.modules.render({
      complete: ({ size, path }) =>
        html`<svg
          class="qr"
          viewBox="0 0 ${size} ${size}"
          role="img"
          aria-label=${msg('QR code of the link')}
        >
          <path d=${path} />
        </svg>`,
    });
  }
}

export function qrCode(link: string): TemplateResult {
  return html`<gh-qr-code .link=${link}></gh-qr-code>`;
}

export function codeCells(code: string): TemplateResult {
  return html`<div class="code" translate="no" role="img" aria-label=${Array.from(code).join(' ')}>
    ${Array.from(code, (letter) => html`<span>${letter}</span>`)}
  </div>`;
}
