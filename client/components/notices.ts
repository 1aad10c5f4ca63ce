import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { explain } from '../locales/errors.ts';
import type { Live } from '../net/live.ts';

export function notice(title: string, text: string, actions?: TemplateResult): TemplateResult {
  return html`<div class="notice">
    <h2>${title}</h2>
    <p>${text}</p>
    <div class="row wrap">${actions}</div>
  </div>`;
}

export function loading(text = msg('Loading…')): TemplateResult {
  return html`<div class="notice loading" role="status"><p>${text}</p></div>`;
}

export function failure(error: unknown, retry: () => unknown): TemplateResult {
  return notice(
    msg('That did not load'),
    explain(error),
    html`<button class="button" @click=${retry}>${msg('Try again')}</button>`,
  );
}

export function sectionHead(title: string, aside?: unknown): TemplateResult {
  return html`<div class="section-head">
    <h2>${title}</h2>
    <span>${aside}</span>
  </div>`;
}

/** Rows that are about to be replaced stay in place, and fade if the wait is long. */
export function liveContent<Value>(
  live: Live<Value>,
  content: (value: Value) => unknown,
): TemplateResult {
  if (live.error) return failure(live.error, live.refresh);
  if (live.value === undefined) return loading();
  return html`<div class="stack" aria-busy=${live.isBehind}>
    ${live.isStale ? html`<p class="danger" role="status">${msg('No answer from the server. This may be out of date.')}</p>` : nothing}
    ${content(live.value)}
  </div>`;
}
