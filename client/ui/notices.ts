import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { explain } from '../locales/errors.ts';
import type { Poller } from '../net/poller.ts';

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

/** A notice in place of a whole page, under that page's name. */
export function noticePage(name: string, content: unknown): TemplateResult {
  return html`<main>
    <h1 class="unseen">${name}</h1>
    ${content}
  </main>`;
}

export function staleNote(poller: Poller<unknown>): TemplateResult | undefined {
  if (!poller.isStale) return undefined;
  return html`<p class="danger stale" role="status">
    ${msg('No answer from the server. This may be out of date.')}
  </p>`;
}

export function sectionHead(title: string, aside?: unknown): TemplateResult {
  return html`<div class="section-head">
    <h2>${title}</h2>
    <span>${aside}</span>
  </div>`;
}

/** Rows that are about to be replaced stay in place, and fade if the wait is long. */
export function polledContent<Value>(
  poller: Poller<Value>,
  content: (value: Value) => unknown,
): TemplateResult {
  if (poller.error) return failure(poller.error, poller.refresh);
  if (poller.value === undefined) return loading();
  return html`<div class="stack" aria-busy=${poller.isBehind}>
    ${staleNote(poller)} ${content(poller.value)}
  </div>`;
}
