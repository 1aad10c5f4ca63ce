import './key-list.css';
import { html, type TemplateResult } from 'lit';
import { keyLabel } from './key-labels.ts';

export type KeyHelp = [what: string, keys: string[]][];

export function keyList(help: KeyHelp): TemplateResult {
  return html`<ul class="stack key-list">
    ${help
      .filter(([, keys]) => keys.length > 0)
      .map(
        ([what, keys]) =>
          html`<li class="row">
            <span class="muted push">${what}</span>
            ${keys.map((code) => html`<kbd>${keyLabel(code)}</kbd>`)}
          </li>`,
      )}
  </ul>`;
}
