import { html, type TemplateResult } from 'lit';

/** A few large figures side by side, each under its label. Those without a value are left out. */
export function facts(list: [label: string, value: unknown][]): TemplateResult {
  return html`<dl class="facts">
    ${list
      .filter(([, value]) => value)
      .map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>`;
}
