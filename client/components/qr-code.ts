import './code.css';
import './qr-code.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** `publicUrl` is the address that friends can reach, where that is not this page's. */
export function inviteLink(code: string, publicUrl: string | null): string {
  return new URL(`r/${code}`, publicUrl ?? document.baseURI).href;
}

export function qrCode(link: string): TemplateResult {
  const { size, data } = encode(link, { border: 3 });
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

export function codeCells(code: string): TemplateResult {
  return html`<div class="code" role="img" aria-label=${Array.from(code).join(' ')}>
    ${Array.from(code, (letter) => html`<span>${letter}</span>`)}
  </div>`;
}
